import type { ArchivedOrder } from '../../api/archive.ts';
import type { OrderFile } from '../../api/order.ts';
import { groupRows } from '../../domain/imports/decision.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import type { ReadContext } from '../handlers.ts';
import { presentOrders } from '../orders/present.ts';
import { type ReadRecords, referentsOf } from '../orders/referents.ts';
import { archivedRow, notInArchive, type OrderKey } from './read.ts';

type Archived = Row<'archivedOrders'>;

/** For orders of one archive: what they refer to, as it was when they went there. */
export function keptRecords(db: Reader, archiveId: number): ReadRecords {
  return async (kind, ids) => {
    const kept = db.selectFrom('archivedRecords').select('content').where('archiveId', '=', archiveId);
    const found = await kept.where('kind', '=', kind).where(isAmong('recordId', ids)).execute();
    return found.map(({ content }) => fromJson(content));
  };
}

export function archivedFile(archiveId: number, file: OrderFile): OrderFile {
  return { ...file, url: `/ws/archive/${archiveId}/attachments?archAttachmentId=${file.id}` };
}

/** In the order given. One that has been restored since its row was read is left out. */
export async function presentArchived(db: Reader, rows: Archived[]): Promise<ArchivedOrder[]> {
  const presented = new Map<number, ArchivedOrder>();
  for (const [archiveId, own] of groupRows(rows, (row) => row.archiveId).groups) {
    const referents = await referentsOf(own, keptRecords(db, archiveId));
    // Read after the copies, which go only together with the archive.
    const archive = await db
      .selectFrom('archives')
      .select(['id', 'name'])
      .where('id', '=', archiveId)
      .executeTakeFirst();
    if (!archive) continue;
    const party = <Party extends { id: number }>(shown: Party) => ({
      ...shown,
      enabled: referents.customers(shown.id).enabled === 1,
    });
    for (const order of await presentOrders(db, own, referents)) {
      const { id, soldTo, shipTo, room } = order;
      const more = {
        soldTo: party(soldTo),
        shipTo: party(shipTo),
        room: room && { ...room, enabled: referents.rooms(room.id).enabled === 1 },
        attachments: order.attachments.map((file) => archivedFile(archiveId, file)),
        checklistFilepath:
          order.checklistFilepath && `/ws/archive/${archiveId}/export/checklist/completed?orderId=${id}`,
        archive,
        pk: { id, archiveId },
        providerId: order.provider.id,
        soldToId: soldTo.id,
        shipToId: shipTo.id,
        shipToAddress: shipTo.address,
        roomId: room?.id ?? null,
        level: order.formulation?.level ?? null,
      };
      presented.set(id, Object.assign(order, more));
    }
  }
  return rows.flatMap(({ id }) => presented.get(id) ?? []);
}

export async function readArchived(key: OrderKey, context: ReadContext): Promise<ArchivedOrder> {
  const [order] = await presentArchived(context.db, [await archivedRow(key, context)]);
  if (order) return order;
  throw notInArchive(key);
}
