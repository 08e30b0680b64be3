import { endingOf } from '../../domain/orders/files.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { presentOrder } from '../orders/present.ts';
import type { WholeFile } from '../whole-file.ts';
import { type Printable, printablesOf } from './printable.ts';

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
  return file && { ...file, name: `order-${number}-checklist.${endingOf(file.contentType)}` };
}

/** An archived order's record, which stands in for today's. */
export type KeptPrintable = () => Promise<Printable>;

/** An order's completed checklist: the uploaded one, else one drawn from its record. The caller checks the status. */
export async function completedChecklistOf(db: Reader, row: Row<'orders'>, kept?: KeptPrintable): Promise<WholeFile> {
  const uploaded = await uploadedChecklist(db, row);
  if (uploaded) return uploaded;
  const [printable] = kept ? [await kept()] : await printablesOf(db, [await presentOrder(db, row)]);
  return (await import('./render.ts')).renderCompletedChecklist(printable as Printable);
}
