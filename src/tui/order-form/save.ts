import { orderByNumber } from '../../api/lookups.ts';
import type { SavedOrder } from '../../api/order.ts';
import { asInput } from '../../api/order-input.ts';
import { asPlannerError, PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { type OrderInput, type OrderKey, orderFields, referenceKeys } from '../../domain/orders/input.ts';
import { statuses, statusLabel } from '../../domain/orders/status.ts';
import { joinText } from '../../resources/view.ts';
import { flagsOf } from '../form/command.ts';
import { isBlank, type Values } from '../form/fields.ts';
import { keyOf } from '../keys.ts';
import { commandLine } from '../text/messages.ts';
import type { OrderEditor } from './editor.ts';

type Words = (string | number)[];

export interface Outcome {
  order: SavedOrder;
  /** Completes "has been". Without it, nothing changed. */
  done: string | undefined;
  /** The commands that do the same. One that flags cannot say is `undefined`. */
  commands: (Words | undefined)[];
}

/** A record is named as the saved order names it. */
function flagsFor(input: OrderInput, saved: SavedOrder): string[] | undefined {
  const words = asInput(saved);
  const named = referenceKeys.filter((key) => input[key]).map((key) => [key, words[key]]);
  const values: Values = { ...input, ...Object.fromEntries(named) };
  return flagsOf(orderFields, values, Object.keys(input));
}

function createFlags(input: OrderInput, saved: SavedOrder): string[] | undefined {
  const keys = Object.keys(input) as OrderKey[];
  const filled = Object.fromEntries(keys.filter((key) => !isBlank(input[key])).map((key) => [key, input[key]]));
  // Only where a default would step in does an empty value have to be said.
  const emptied = keys.filter((key) => isBlank(input[key]) && asInput(saved)[key] === null);
  const empties = emptied.flatMap((key) => [flagsOf(orderFields, { [key]: '-' }, [key])?.[0] ?? '', '']);
  return flagsFor(filled, saved)?.concat(empties);
}

async function create(editor: OrderEditor, release: boolean): Promise<Outcome> {
  const { api } = editor.shell.session;
  const input = editor.input();
  const status = release ? statuses.scheduled.code : statuses.created.code;
  const order = await api.orders.create({ ...input, status, idempotencyKey: editor.key }).catch(async (thrown) => {
    const { errors, conflictingOrderNumber: number } = asPlannerError(thrown);
    if (!number || !errors.some(({ field }) => field === 'idempotencyKey')) throw thrown;
    await editor.reread((await orderByNumber(api, number)).id, {
      keep: Object.keys(editor.model.values) as OrderKey[],
    });
    throw new PlannerError('conflict', `An earlier save, whose answer was lost, made order ${number}.`, {
      hint: `The form now edits that order, and ${keyOf('save')} saves what you changed since.`,
    });
  });
  const flags = createFlags(input, order);
  return {
    order,
    done: release ? 'created and released' : 'created',
    commands: [flags && ['orders', 'create', ...flags, ...(release ? ['--release'] : [])]],
  };
}

async function update(
  editor: OrderEditor,
  read: NonNullable<OrderEditor['order']>,
  release: boolean,
): Promise<Outcome> {
  const { api } = editor.shell.session;
  const { id, version, status, number } = read;
  const [patch, recalculate] = [editor.input(), editor.recalculates || undefined];
  const edited = await api.orders.update({ ...patch, recalculate, id, version, status });
  const isChanged = edited.version !== version;
  const flags = flagsFor(patch, edited)?.concat(recalculate ? ['--recalculate'] : []);
  const commands = isChanged ? [flags && ['orders', 'edit', number, ...flags]] : [];
  if (!release) return { order: edited, done: isChanged ? 'updated' : undefined, commands };

  // If the release is refused, the form goes on from what is now saved.
  editor.recalculates = false;
  if (isChanged) await editor.reread(id, { keep: [] });
  const released = await api.orders.release({ id, version: edited.version });
  return {
    order: { ...released, warnings: [...new Set([...edited.warnings, ...released.warnings])] },
    done: isChanged ? 'updated and released' : 'released',
    commands: [...commands, ['orders', 'release', number]],
  };
}

/** After a conflict, the form holds the colleague's changes under the user's own. */
export async function saveOrder(editor: OrderEditor, { release = false } = {}): Promise<Outcome> {
  const { order, filled } = editor;
  if (!order) return create(editor, release);
  if (release && filled) refuseIfAny('Save order error', [...filled.errors, ...filled.releaseErrors]);
  return update(editor, order, release).catch(async (thrown) => {
    const { code, message, errors } = asPlannerError(thrown);
    if (code !== 'conflict' || errors.length > 0) throw thrown;
    const theirs = await editor.reread(order.id);
    const status = editor.order?.status ?? order.status;
    const news = joinText('; ', status !== order.status && `Status: ${statusLabel(status)}`, ...theirs);
    throw new PlannerError('conflict', message, {
      hint: joinText(
        '\n',
        news && `It was changed meanwhile. ${news}.`,
        `What you typed is kept, and ${keyOf('save')} tries again.`,
      ),
    });
  });
}

export async function finish(
  editor: OrderEditor,
  { order: { warnings, ...order }, done, commands }: Outcome,
): Promise<void> {
  const { shell } = editor;
  editor.close();
  shell.orderChanged(order);
  if (!editor.order) await shell.screens.at(-1)?.actions().refresh?.();
  shell.done(`Order ${order.number} ${done ? `has been ${done}` : 'was left as it is'}`, undefined, warnings);
  const lines = commands.map((words) => words && commandLine(words, shell.place.profile));
  const { notice } = shell.state;
  if (notice && lines.every(Boolean)) shell.notify({ ...notice, command: lines.join(' && ') });
}
