import { endingOf } from '../../domain/orders/files.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { presentOrders } from '../orders/present.ts';
import { type Printable, printablesOf } from './printable.ts';
import { type DocumentFile, renderCompletedChecklist } from './render.ts';

/** An order's completed checklist: the uploaded one, else one drawn from its record. The caller checks the status. */
export async function completedChecklistOf(db: Reader, row: Row<'orders'>): Promise<DocumentFile> {
  const uploaded = await db
    .selectFrom('orderFiles')
    .select(['contentType', 'content'])
    .where('orderId', '=', row.id)
    .where('kind', '=', 'checklist')
    .executeTakeFirst();
  if (uploaded) return { ...uploaded, name: `order-${row.number}-checklist.${endingOf(uploaded.contentType)}` };
  const [printable] = await printablesOf(db, await presentOrders(db, [row]));
  return renderCompletedChecklist(printable as Printable);
}
