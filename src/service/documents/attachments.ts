import type { Download } from '../../api/route.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { Row } from '../db/tables.ts';
import { recorded } from '../exports/history/record.ts';
import type { FileContext, InputOfRoute } from '../handlers.ts';
import { filesOfOrder } from '../orders/file-store.ts';
import { orderRow } from '../orders/present.ts';
import { completedChecklistOf, type KeptPrintable } from './completed.ts';
import { type ZipEntry, zipDownload } from './zip.ts';

export async function attachmentsZip(
  { orderId, trial }: InputOfRoute<'documents', 'attachments'>,
  context: FileContext,
): Promise<Download> {
  return zipOfOrder(await orderRow(context.db, context.scope, orderId), trial, context);
}

export async function zipOfOrder(
  row: Row<'orders'>,
  trial: boolean | null | undefined,
  context: FileContext,
  kept?: KeptPrintable,
): Promise<Download> {
  const { db, now } = context;
  const files = await filesOfOrder(db, row.id);

  async function contentOf(id: number, name: string): Promise<Uint8Array> {
    const file = await db.selectFrom('orderFiles').select('content').where('id', '=', id).executeTakeFirst();
    if (file) return file.content;
    throw new PlannerError('conflict', `${name} was removed from order ${row.number} meanwhile.`, {
      hint: 'Download the attachments again.',
    });
  }
  const entries: ZipEntry[] = files
    .filter(({ kind }) => kind === 'attachment')
    .map(({ id, name, at }) => ({ name, at: new Date(at), read: () => contentOf(id, name) }));
  const checklist = await completedChecklistOf(db, row, kept);
  if (checklist) entries.unshift({ name: checklist.name, at: now, read: async () => checklist.content });
  if (entries.length === 0) {
    throw new PlannerError('not_found', 'No attachments', {
      hint: `Order ${row.number} has none, and no completed checklist either.`,
    });
  }
  const download = zipDownload(`order-${row.number}-attachments.zip`, entries);
  const about = { type: 'attachments', subject: `Order ${row.number}` } as const;
  return trial ? download : recorded(download, about, context);
}
