import type { Download } from '../../api/route.ts';
import { PlannerError } from '../../domain/errors.ts';
import { ddtRefusal } from '../../domain/orders/actions.ts';
import { archivedOrdersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import { zipOfOrder } from '../documents/attachments.ts';
import { type Printable, printableOf } from '../documents/printable.ts';
import { recorded } from '../exports/history/record.ts';
import type { FileContext, InputOfRoute, ReadContext } from '../handlers.ts';
import { checklistDownload, fileDownload } from '../orders/file-downloads.ts';
import { presentOrder } from '../orders/present.ts';
import { referentsOf } from '../orders/referents.ts';
import { keptRecords } from './present.ts';
import { archivedRow } from './read.ts';

// An archived order's files are those of a live one, drawn from what its archive keeps.

async function keptPrintable(row: Row<'archivedOrders'>, { db }: ReadContext): Promise<Printable> {
  const referents = await referentsOf([row], keptRecords(db, row.archiveId));
  const kept = db.selectFrom('archivedRecords').select('content').where('archiveId', '=', row.archiveId);
  const templates = await kept.where('kind', '=', 'commentTemplates').execute();
  return printableOf(
    await presentOrder(db, row, referents),
    referents,
    templates.map(({ content }) => fromJson(content)),
  );
}

export async function downloadChecklist(
  key: InputOfRoute<'archives', 'checklist'>,
  context: FileContext,
): Promise<Download> {
  const row = await archivedRow(key, context);
  return checklistDownload(context.db, row, () => keptPrintable(row, context));
}

export async function downloadZip(
  { trial, ...key }: InputOfRoute<'archives', 'zip'>,
  context: FileContext,
): Promise<Download> {
  const row = await archivedRow(key, context);
  return zipOfOrder(row, trial, context, () => keptPrintable(row, context));
}

export async function printDdt(
  { trial, ...key }: InputOfRoute<'archives', 'ddt'>,
  context: FileContext,
): Promise<Download> {
  const row = await archivedRow(key, context);
  const refusal = ddtRefusal(row);
  if (refusal) throw new PlannerError('invalid', refusal);
  const { renderDocument } = await import('../documents/render.ts');
  const download = await renderDocument('ddt', [await keptPrintable(row, context)], context.now);
  return trial ? download : recorded(download, { type: 'ddt', subject: `Order ${row.number}` }, context);
}

export async function downloadFile(
  { archiveId, archAttachmentId: id }: InputOfRoute<'archives', 'attachment'>,
  context: FileContext,
): Promise<Download> {
  const { db } = context;
  const owner = await db.selectFrom('orderFiles').select('orderId').where('id', '=', id).executeTakeFirst();
  const orders = archivedOrdersIn(db, context.scope).selectAll().where('archiveId', '=', archiveId);
  const row = owner && (await orders.where('id', '=', owner.orderId).executeTakeFirst());
  if (row) return fileDownload(db, row, id);
  throw new PlannerError('not_found', `The archive holds no file with the id ${id}.`, {
    hint: '"planner archives attachments ARCHIVE NUMBER" lists the files of an order.',
  });
}
