import type { Order, SavedOrder } from '../../../../api/order.ts';
import type { FieldError } from '../../../../domain/errors.ts';
import {
  defaultedKeys,
  differingKeys,
  isState,
  patchOf,
  stateError,
} from '../../../../domain/imports/orders/compare.ts';
import type { Entry } from '../../../../domain/imports/orders/entry.ts';
import { saysAnything } from '../../../../domain/imports/orders/nested.ts';
import type { SheetValues } from '../../../../domain/imports/orders/sheet.ts';
import { rootKey } from '../../../../domain/orders/input.ts';
import { whyReadOnly } from '../../../../domain/orders/read-only.ts';
import { statuses } from '../../../../domain/orders/status.ts';
import { disabledMessage } from '../../../../domain/orders/validation.ts';
import { changedKeys, valuesOf } from '../../../../domain/orders/values.ts';
import type { Row } from '../../../db/tables.ts';
import { heldOf } from '../../../exports/orders/input-columns.ts';
import { draftEdit } from '../../../orders/draft.ts';
import { editWithin } from '../../../orders/edit.ts';
import { loadOrder } from '../../../orders/load.ts';
import { transitionWithin } from '../../../orders/transition.ts';
import type { EditContext } from '../../../records/kind.ts';
import type { Subject } from './find.ts';
import { rejection, type Saved } from './saved.ts';

export interface StoredOrder {
  row: Row<'orders'>;
  order: Order;
  isArchived: boolean;
}

interface Mode {
  release: boolean;
  historical: boolean;
}

const { online, created, unassigned, scheduled } = statuses;
const beforeRelease: number[] = [online.code, created.code, unassigned.code];

/** Edits the order that a row means, as `orders edit` does. A row that agrees with its order is never refused. */
export async function editFromRow(
  { entries: [entry], key }: Subject,
  stored: StoredOrder,
  mode: Mode,
  context: EditContext,
): Promise<Saved> {
  const { db: tx } = context;
  const { id, number, version, status } = stored.row;
  const steps: Pick<SavedOrder, 'changes' | 'warnings'>[] = [];
  if (key.column === 'requestKey') {
    const warning = `An earlier import of this row made order ${number}. To make another, give the row an externalId.`;
    steps.push({ changes: [], warnings: [warning] });
  } else {
    const patch = await checkedPatch(entry, stored, mode, context);
    if (patch) steps.push(await editWithin(tx, { ...patch, id, version }, context));
  }
  if (mode.release && beforeRelease.includes(status)) {
    if (status === online.code) steps.push(await transitionWithin(tx, 'accept', { id }, context));
    steps.push(await transitionWithin(tx, 'release', { id }, context));
  }
  return { number, changes: steps.flatMap(({ changes }) => changes), warnings: steps.flatMap((step) => step.warnings) };
}

/** What a row changes, if anything. It throws when the row may not change it. */
async function checkedPatch(
  entry: Entry,
  { row, order }: StoredOrder,
  { release, historical }: Mode,
  context: EditContext,
): Promise<Record<string, unknown> | undefined> {
  const held = heldOf(order);
  const couldHaveMadeIt = historical || !entry.values.number;
  const defaulted: string[] = couldHaveMadeIt ? defaultedKeys(entry, await loadOrder(context.db, row)) : [];
  const values: SheetValues = Object.fromEntries(
    Object.entries(entry.values).filter(([key, value]) =>
      isState(key) ? value === 0 || saysAnything(value) : !defaulted.includes(key),
    ),
  );
  const differing = differingKeys(values, held);
  if (differing.length === 0) return undefined;

  const patch = patchOf(values, held, differing);
  const asked = differing.filter((key) => !isState(key));
  const changed = asked.length > 0 ? await reallyChanged(row, patch, asked, context) : [];
  const isStale = !historical && (values.version ?? row.version) !== row.version;
  if (isStale && changed.length === 0) return undefined;
  if (isStale) {
    const read = `Order ${row.number} has changed since version ${values.version} was read, and differs from this row`;
    throw rejection({ field: 'version', message: `${read} in ${changed.join(', ')}. Export it again.` });
  }

  const wasReleased = release && row.status === scheduled.code && beforeRelease.includes(values.status ?? Number.NaN);
  const isToRelease = release && values.status === scheduled.code && beforeRelease.includes(row.status);
  const state = differing.filter(isState).filter((key) => key !== 'status' || !(wasReleased || isToRelease));
  const at = (keys: string[], message: string): FieldError[] => keys.map((field) => ({ field, message }));
  if (historical && state.length + changed.length > 0) {
    const taken = `Order ${row.number} exists, and differs here. Mend the number, or edit it without --historical.`;
    throw rejection(...at([...state, ...changed], taken));
  }
  const readOnly = whyReadOnly(row.status, context.caller.role);
  const errors = [...state.map((key) => stateError(key, held)), ...(readOnly ? at(changed, readOnly) : [])];
  if (errors.length > 0) throw rejection(...errors);
  return changed.length > 0 ? patch : undefined;
}

/** Of the keys that are written otherwise than in an export, those that mean otherwise: a name may be that customer's. */
async function reallyChanged(
  row: Row<'orders'>,
  patch: Record<string, unknown>,
  asked: string[],
  { db, scope }: EditContext,
): Promise<string[]> {
  const { order, errors } = await draftEdit(db, scope, row, patch);
  const changed: string[] = changedKeys(valuesOf(await loadOrder(db, row)), valuesOf(order));
  const wrong = errors.filter(({ message }) => message !== disabledMessage).map(rootKey);
  const own = asked.filter((key) => changed.includes(key) || wrong.includes(key));
  return own.length > 0 ? own : changed;
}
