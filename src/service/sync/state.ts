import { quickSyncPauses, type SyncFields, type SyncStatus, type SyncTarget } from '../../domain/jobs/sync.ts';
import type { Reader } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';
import type { Row } from '../db/tables.ts';

type Sync = Pick<Row<'runs'>, 'state' | 'attempts' | 'dueAt' | 'error'> & Row<'orderSyncs'>;

const syncsOfOrders = prepared<{ orderIds: number[] }>()((db, { among }) =>
  db
    .selectFrom('orderSyncs')
    .innerJoin('runs', 'runs.id', 'runId')
    .selectAll('orderSyncs')
    .select(['state', 'attempts', 'dueAt', 'error'])
    .where(among('orderId', 'orderIds')),
);

/** The latest sync of each order with each target. */
export async function syncsOf(
  db: Reader,
  orderIds: number[],
): Promise<(orderId: number, target: SyncTarget) => Sync | undefined> {
  const rows = await syncsOfOrders(db, { orderIds });
  const byKey = new Map(rows.map((row) => [row.target + row.orderId, row]));
  return (orderId, target) => (byKey.size > 0 ? byKey.get(target + orderId) : undefined);
}

/** A sync that is overdue has lost its process, and stands in the way of no new one. */
export function isUnderWay(sync: Sync | undefined, now: Date): boolean {
  const grace = sync?.state === 'waiting' ? 60_000 : 0;
  return !!sync?.dueAt && Date.parse(sync.dueAt) + grace > now.getTime();
}

const statusOf = (sync: Sync | undefined): SyncStatus =>
  !sync ? 'NOT_STARTED' : sync.state === 'done' ? 'SUCCESS' : sync.state === 'failed' ? 'FAILURE' : 'PROCESSING';

const messageOf = (sync: Sync | undefined): string | null =>
  sync?.state === 'failed' || (sync?.state === 'waiting' && sync.attempts > quickSyncPauses.length) ? sync.error : null;

export function syncFields(strella: Sync | undefined, orders: Sync | undefined, withStrella: boolean): SyncFields {
  return {
    strellaAPISyncStatus: withStrella || strella ? statusOf(strella) : null,
    strellaAPISyncFailureMessage: messageOf(strella),
    syncStatus: statusOf(orders),
    syncFailureMessage: messageOf(orders),
  };
}
