import type { Notify } from '../../api/notices.ts';
import { isBefore } from '../../domain/archives/archive.ts';
import { isArchivable } from '../../domain/orders/status.ts';
import { isAmong } from '../db/conditions.ts';
import { ordersIn } from '../db/scoped.ts';
import { referringColumns } from '../orders/referents.ts';
import { inSteps } from '../progress.ts';
import type { EditContext } from '../records/kind.ts';
import { idsOf } from '../references.ts';
import { finishedOrders, unfinishedCountOf } from './candidates.ts';
import { Copies } from './copies.ts';

interface Choice {
  /** Of the orders that go, ascending. Nobody else changes them until the write ends. */
  ids: number[];
  copies: Copies;
  unfinishedCount: number;
  laterCount: number;
}

export async function chooseOrders(
  { providerIds, before }: { providerIds: number[]; before: string | null },
  { db: tx, scope, dialect, notify }: EditContext & { notify?: Notify },
): Promise<Choice> {
  const choice: Choice = { ids: [], copies: new Copies(), unfinishedCount: 0, laterCount: 0 };
  const finished: number[][] = [];
  for (const id of providerIds) {
    finished.push(idsOf(await finishedOrders(tx, scope, id).select('id').execute()));
    choice.unfinishedCount += await unfinishedCountOf(tx, scope, id);
  }
  const ascending = finished.flat().sort((a, b) => a - b);
  for (const ids of inSteps('Choosing', ascending, notify)) {
    const query = ordersIn(tx, scope)
      .select(['id', 'status', 'applicationDay', 'completedDay', ...Object.values(referringColumns).flat()])
      .where(isAmong('id', ids))
      .orderBy('id');
    // On PostgreSQL, one may have been reopened since it was listed.
    const rows = await (dialect === 'postgres' ? query.forUpdate() : query).execute();
    const done = rows.filter(({ status, providerId }) => isArchivable(status) && providerIds.includes(providerId));
    const going = done.filter((order) => isBefore(order, before));
    choice.ids.push(...idsOf(going));
    choice.copies.note(going);
    choice.laterCount += done.length - going.length;
    choice.unfinishedCount += rows.length - done.length;
  }
  return choice;
}
