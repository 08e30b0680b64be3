import type { Reader, Writer } from '../db/database.ts';
import { fromJson } from '../db/values.ts';
import type { Printable } from '../documents/printable.ts';
import type { WholeFile } from '../whole-file.ts';

/** A file, or the record that a completed checklist is drawn from when the mail is sent: a write should not wait for that. */
export type Attachment = WholeFile | (Omit<WholeFile, 'content'> & { checklistOf: Printable });

/** The mail holds copies, so it stays whole when its order is changed or archived. */
export async function storeAttachments(tx: Writer, mailId: number, attachments: Attachment[]): Promise<void> {
  for (const { name, contentType, ...source } of attachments) {
    const held = 'content' in source ? source : { checklistOf: JSON.stringify(source.checklistOf) };
    await tx
      .insertInto('mailAttachments')
      .values({ mailId, name, contentType, ...held })
      .execute();
  }
}

export async function attachmentsOf(db: Reader, mailId: number): Promise<WholeFile[]> {
  const rows = await db.selectFrom('mailAttachments').selectAll().where('mailId', '=', mailId).orderBy('id').execute();
  return Promise.all(
    rows.map(async ({ name, contentType, content, checklistOf }) => {
      if (content) return { name, contentType, content };
      const { renderCompletedChecklist } = await import('../documents/render.ts');
      return renderCompletedChecklist(fromJson(checklistOf as string));
    }),
  );
}
