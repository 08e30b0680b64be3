import { archiveFields, type CreatedArchive } from '../../api/routes/archives.ts';
import { archiveMessages, isBefore, isBlankName } from '../../domain/archives/archive.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { readFields, withNewErrors } from '../../domain/fields.ts';
import { notArchivableMessage } from '../../domain/orders/actions.ts';
import { isArchivable } from '../../domain/orders/status.ts';
import { counted, fold } from '../../domain/text.ts';
import { isAmong } from '../db/conditions.ts';
import { ordersIn } from '../db/scoped.ts';
import type { InputOfRoute, WriteContext } from '../handlers.ts';
import { referringColumns } from '../orders/referents.ts';
import { providerFinder } from '../providers/read.ts';
import { editing } from '../records/handlers.ts';
import type { EditContext } from '../records/kind.ts';
import { idsOf, References } from '../references.ts';
import { finishedOrders, unfinishedCountOf } from './candidates.ts';
import { Copies } from './copies.ts';
import { recordEvent } from './events.ts';
import { inSteps, moverOf } from './move.ts';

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

/** Those of the orders that are still finished and still the providers', which nobody changes until the write ends. */
async function lockedOrders(ids: number[], providerIds: number[], { db, scope, dialect }: EditContext) {
  const query = ordersIn(db, scope)
    .select(['id', 'status', 'applicationDay', 'completedDay', ...Object.values(referringColumns).flat()])
    .where(isAmong('id', ids));
  const rows = await (dialect === 'postgres' ? query.orderBy('id').forUpdate() : query).execute();
  return rows.filter(({ status, providerId }) => isArchivable(status) && providerIds.includes(providerId));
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

/** It takes the lock of master data, so no import and no renaming falls in the middle of it. */
export function createArchive(input: Input, context: WriteContext): Promise<CreatedArchive> {
  return editing(context, async (within) => {
    const { db: tx, scope, caller, now } = within;
    const { name, providers, before } = await readRequest(input, within);
    const providerIds = idsOf(providers);
    let finished: number[] = [];
    for (const id of providerIds)
      finished = finished.concat(idsOf(await finishedOrders(tx, scope, id).select('id').execute()));

    const row = { name, nameKey: fold(name), before, at: now.toISOString(), username: caller.username };
    const { id } = await tx.insertInto('archives').values(row).returning('id').executeTakeFirstOrThrow();
    const mover = await moverOf(tx, context);
    const copies = new Copies();
    const counts = { ordersCount: 0, laterCount: 0, unfinishedCount: 0 };
    for (const ids of inSteps('Archiving', finished, context)) {
      const locked = await lockedOrders(ids, providerIds, within);
      const going = locked.filter((order) => isBefore(order, before));
      counts.ordersCount += going.length;
      counts.laterCount += locked.length - going.length;
      copies.note(going);
      // Nothing in the move can be refused, so a dry run spares everyone else the wait for it.
      if (!context.dryRun) await mover.toArchive(idsOf(going), id);
    }
    for (const providerId of providerIds) counts.unfinishedCount += await unfinishedCountOf(tx, scope, providerId);
    if (counts.ordersCount === 0) throw nothingToArchive(counts.unfinishedCount, counts.laterCount, before);

    if (!context.dryRun) await copies.store(tx, id);
    const plants = [...new Set(providers.map(({ plant }) => plant))];
    await recordEvent(within, { id, name }, 'create', { providers: plants, before, orders: counts.ordersCount });
    return { id, name, ...counts, customersCount: copies.customersCount, warnings: [] };
  });
}
