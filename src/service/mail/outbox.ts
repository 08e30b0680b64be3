import { randomUUID } from 'node:crypto';
import { searchKey } from '../../domain/text.ts';
import type { Writer } from '../db/database.ts';
import { flag } from '../db/values.ts';
import { enqueueRun } from '../runs/enqueue.ts';
import { type Attachment, storeAttachments } from './attachments.ts';
import { withdrawMail } from './topics.ts';

interface Letter {
  to: string[];
  subject: string;
  text: string;
  /** A part of the text that only the recipient may read. It is erased once the mail is sent or given up. */
  secret?: string;
  attachments?: Attachment[];
  /** Earlier mails on this topic are withdrawn. */
  topic?: string;
}

/** Puts a mail in the outbox and gives its id. It is sent only if the caller's transaction commits. */
export async function queueMail(tx: Writer, letter: Letter, now: Date): Promise<number> {
  const { to, text, secret, attachments = [], topic } = letter;
  const subject = letter.subject.replace(/\p{Cc}+/gu, ' ');
  if (topic) await withdrawMail(tx, topic, now);
  const addresses = [...new Set(to)];
  const { id } = await tx
    .insertInto('mail')
    .values({
      messageId: randomUUID(),
      recipients: JSON.stringify(addresses.map((address) => ({ address, status: 'pending', reply: null }))),
      subject,
      searchKey: searchKey(...addresses, subject),
      text: secret ? text.replaceAll(secret, '[hidden]') : text,
      secretText: secret ? text : null,
      confidential: flag(Boolean(secret)),
      attachmentNames: JSON.stringify(attachments.map(({ name }) => name)),
      topic,
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  await storeAttachments(tx, id, attachments);
  const runId = await enqueueRun(tx, 'mail', { mailId: id }, now);
  await tx.updateTable('mail').set({ runId }).where('id', '=', id).execute();
  return id;
}
