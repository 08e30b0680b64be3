import { archiveFields, type CreatedArchive } from '../../api/archive.ts';
import { archiveMessages, isBlankName } from '../../domain/archives/archive.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { readFields, withNewErrors } from '../../domain/fields.ts';
import { notArchivableMessage } from '../../domain/orders/actions.ts';
import { counted, fold } from '../../domain/text.ts';
import { unsentChecklists } from '../afic/unsent.ts';
import type { InputOfRoute } from '../handlers.ts';
import { providerFinder } from '../providers/read.ts';
import { editing } from '../records/handlers.ts';
import type { EditContext } from '../records/kind.ts';
import { idsOf, References } from '../references.ts';
import { loadSettings } from '../settings/store.ts';
import { chooseOrders } from './choose.ts';
import { recordEvent } from './events.ts';
import { type MoveContext, moveToArchive } from './move.ts';

type Input = InputOfRoute<'archives', 'create'>;

async function readRequest(input: Input, { db, scope }: EditContext) {
  const { values, errors } = readFields(archiveFields, input);
  const name = values.archiveName ?? '';
  const references = new References();
  const named = [...(values.providers ?? []), ...(values.providerIds ?? []).map((id) => ({ id }))];
  const providers = await references.many('providers', named, providerFinder(db, scope));
  const isUnread = errors.some(({ field }) => field.startsWith('provider'));
  if (named.length === 0 && !isUnread) errors.push({ field: 'providers', message: archiveMessages.noProvider });

  const namesake = await db.selectFrom('archives').select('name').where('nameKey', '=', fold(name)).executeTakeFirst();
  const taken = namesake && `Already exists: there is an archive "${namesake.name}". Choose another name.`;
  const message = isBlankName(name) ? archiveMessages.noName : taken;
  refuseIfAny('Archive not created', [
    ...withNewErrors(errors, message ? [{ field: 'archiveName', message }] : []),
    ...references.errors,
  ]);
  return { name, providers, before: values.before ?? null };
}

function nothingToArchive(unfinished: number, later: number, before: string | null): PlannerError {
  const cause =
    later > 0
      ? `Their ${counted(later, 'finished order is', 'finished orders are')} not before ${before}.`
      : `${notArchivableMessage}, and they have ${unfinished > 0 ? counted(unfinished, 'unfinished one') : 'none'}.`;
  return new PlannerError('invalid', `These providers have no order to archive. ${cause}`, {
    hint: later > 0 ? 'Give a later day.' : '"planner archives candidates" lists those that have some.',
  });
}

/** The AFIC export looks only at live orders. */
async function aficWarnings(ids: number[], { db }: EditContext): Promise<string[]> {
  if (!(await loadSettings(db))['afic.host']) return [];
  const unsent = new Set(idsOf(await unsentChecklists(db)));
  const { length } = ids.filter((id) => unsent.has(id));
  const cause = `${counted(length, 'checklist has', 'checklists have')} not been sent to AFIC, and none is from an archive.`;
  return length > 0 ? [`${cause} Run "planner exports afic" before archiving, or after restoring.`] : [];
}

/** It takes the lock of master data, so no import and no renaming falls in the middle of it. */
export function createArchive(input: Input, context: MoveContext): Promise<CreatedArchive> {
  return editing(context, async (editor) => {
    const within = { ...editor, notify: context.notify };
    const { db: tx, caller, now } = within;
    const { name, providers, before } = await readRequest(input, within);
    const { ids, copies, ...staying } = await chooseOrders({ providerIds: idsOf(providers), before }, within);
    if (ids.length === 0) throw nothingToArchive(staying.unfinishedCount, staying.laterCount, before);
    const warnings = await aficWarnings(ids, within);

    const row = { name, nameKey: fold(name), before, at: now.toISOString(), username: caller.username };
    const { id } = await tx.insertInto('archives').values(row).returning('id').executeTakeFirstOrThrow();
    // Nothing from here on can be refused, so a dry run spares everyone else the wait for it.
    if (!context.dryRun) {
      await copies.store(tx, id);
      await moveToArchive(ids, id, within);
      const plants = [...new Set(providers.map(({ plant }) => plant))];
      await recordEvent(within, { id, name }, 'create', { providers: plants, before, orders: ids.length });
    }
    return { id, name, ordersCount: ids.length, customersCount: copies.customersCount, ...staying, warnings };
  });
}
