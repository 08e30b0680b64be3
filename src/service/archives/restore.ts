import type { RestoredArchive } from '../../api/archive.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { inArchive } from '../../domain/archives/archive.ts';
import { PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { anyOf } from '../../domain/text.ts';
import { countOf, isAmong } from '../db/conditions.ts';
import type { Writer } from '../db/database.ts';
import { type ArchivedQuery, archivedOrdersIn } from '../db/scoped.ts';
import { inBatches } from '../db/values.ts';
import type { InputOfRoute } from '../handlers.ts';
import { editing } from '../records/handlers.ts';
import { idsOf } from '../references.ts';
import { recordEvent } from './events.ts';
import { type MoveContext, moveToLive } from './move.ts';
import { archiveById } from './read.ts';

async function idsOfNumbers(orders: ArchivedQuery, numbers: number[], archive: string): Promise<number[]> {
  const found = await orders.select(['id', 'number']).where(isAmong('number', numbers)).execute();
  const missing = numbers.filter((number) => !found.some((order) => order.number === number));
  if (missing.length === 0) return idsOf(found);
  throw new PlannerError('not_found', `There is no order ${anyOf(missing.map(String))} ${inArchive(archive)}.`, {
    hint: 'Nothing was restored. "planner search NUMBER" tells where an order is.',
  });
}

async function removeArchive(tx: Writer, id: number): Promise<void> {
  const copies = await tx.selectFrom('archivedRecords').select('id').where('archiveId', '=', id).execute();
  for (const ids of inBatches(idsOf(copies)))
    await tx.deleteFrom('archivedRecords').where(isAmong('id', ids)).execute();
  await tx.deleteFrom('archives').where('id', '=', id).execute();
}

/** The orders come back exactly as they left, so their own history says nothing of it. */
export function restoreArchive(
  { archiveId, numbers }: InputOfRoute<'archives', 'restore'>,
  context: MoveContext,
): Promise<RestoredArchive> {
  // An empty list is what a script sends when it found no number, and must not mean every order.
  const isEmpty = numbers === null || numbers?.length === 0;
  refuseIfAny('Archive not restored', isEmpty ? [{ field: 'numbers', message: 'Select at least one order' }] : []);
  return editing(context, async (within) => {
    const { db: tx } = within;
    const { id, name } = await archiveById(within, archiveId);
    const orders = archivedOrdersIn(tx, wholeCompany).where('archiveId', '=', id);
    const ids = numbers ? await idsOfNumbers(orders, numbers, name) : idsOf(await orders.select('id').execute());
    const restored = { id, name, ordersCount: ids.length, leftCount: (await countOf(orders)) - ids.length };
    if (context.dryRun) return restored;

    await moveToLive(
      ids.sort((a, b) => a - b),
      { ...within, notify: context.notify },
    );
    if (restored.leftCount === 0) await removeArchive(tx, id);
    await recordEvent(within, { id, name }, 'restore', { orders: ids.length, numbers });
    return restored;
  });
}
