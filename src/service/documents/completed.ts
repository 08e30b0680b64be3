import { hasCompletedChecklist } from '../../domain/orders/actions.ts';
import { endingOf } from '../../domain/orders/files.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { presentOrder } from '../orders/present.ts';
import type { WholeFile } from '../whole-file.ts';
import { type Printable, printablesOf } from './printable.ts';

export function checklistName(orderNumber: number, contentType: string): string {
  return `order-${orderNumber}-checklist.${endingOf(contentType)}`;
}

export async function uploadedChecklist(
  db: Reader,
  { id, number }: Pick<Row<'orders'>, 'id' | 'number'>,
): Promise<WholeFile | undefined> {
  const file = await db
    .selectFrom('orderFiles')
    .select(['contentType', 'content'])
    .where('orderId', '=', id)
    .where('kind', '=', 'checklist')
    .executeTakeFirst();
  return file && { ...file, name: checklistName(number, file.contentType) };
}

/** An archived order's record, which stands in for today's. */
export type KeptPrintable = () => Promise<Printable>;

/** An order's completed checklist: the uploaded one, else one drawn from its record if it is finished. */
export async function completedChecklistOf(
  db: Reader,
  row: Row<'orders'>,
  kept?: KeptPrintable,
): Promise<WholeFile | undefined> {
  const uploaded = await uploadedChecklist(db, row);
  if (uploaded || !hasCompletedChecklist({ status: row.status, hasChecklist: false })) return uploaded;
  const [printable] = kept ? [await kept()] : await printablesOf(db, [await presentOrder(db, row)]);
  return (await import('./render.ts')).renderCompletedChecklist(printable as Printable);
}
