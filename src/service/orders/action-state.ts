import { syncTargets } from '../../domain/jobs/sync.ts';
import type { ActionState } from '../../domain/orders/actions.ts';
import type { OrderDetails } from '../../domain/orders/details.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import { isUnderWay, syncsOf } from '../sync/state.ts';
import { filesOfOrder } from './file-store.ts';

export async function actionStateOf(db: Reader, row: Row<'orders'>, now: Date): Promise<ActionState> {
  const kinds = (await filesOfOrder(db, row.id)).map(({ kind }) => kind);
  const syncs = await syncsOf(db, [row.id]);
  return {
    ...row,
    hasChecklist: kinds.includes('checklist'),
    attachmentCount: kinds.filter((kind) => kind === 'attachment').length,
    isStrella: Boolean(fromJson<OrderDetails>(row.details).isStrella),
    syncing: syncTargets.filter((target) => isUnderWay(syncs(row.id, target), now)),
  };
}
