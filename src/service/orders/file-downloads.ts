import type { OrderFile } from '../../api/order.ts';
import type { Download } from '../../api/route.ts';
import { PlannerError } from '../../domain/errors.ts';
import { noChecklistMessage } from '../../domain/orders/actions.ts';
import { endingOf } from '../../domain/orders/files.ts';
import { statusLabel } from '../../domain/orders/status.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { checklistName, completedChecklistOf, type KeptPrintable } from '../documents/completed.ts';
import { downloadOf } from '../whole-file.ts';
import { filesOfOrder } from './file-store.ts';

export async function fileOf(db: Reader, row: Row<'orders'>, id: number): Promise<OrderFile> {
  const file = (await filesOfOrder(db, row.id)).find((each) => each.id === id);
  if (file) return file;
  throw noSuchFile(row, id);
}

function noSuchFile({ number }: Row<'orders'>, id: number): PlannerError {
  return new PlannerError('not_found', `Order ${number} has no file with the id ${id}.`, {
    hint: `"planner orders attachments ${number}" lists its files.`,
  });
}

/** The name in the header is made of numbers and our own words, so nothing that a user typed reaches it. */
export async function fileDownload(db: Reader, row: Row<'orders'>, id: number): Promise<Download> {
  const { kind, contentType } = await fileOf(db, row, id);
  const stored = await db.selectFrom('orderFiles').select('content').where('id', '=', id).executeTakeFirst();
  if (!stored) throw noSuchFile(row, id);
  const name =
    kind === 'checklist'
      ? checklistName(row.number, contentType)
      : `order-${row.number}-${id}.${endingOf(contentType)}`;
  return downloadOf({ name, contentType, content: stored.content });
}

export async function checklistDownload(db: Reader, row: Row<'orders'>, kept?: KeptPrintable): Promise<Download> {
  const checklist = await completedChecklistOf(db, row, kept);
  if (checklist) return downloadOf(checklist);
  throw new PlannerError('invalid', 'Download checklist error', {
    errors: [{ field: 'checklist', message: noChecklistMessage }],
    hint: `Order ${row.number} is ${statusLabel(row.status)}, and has no uploaded checklist.`,
  });
}
