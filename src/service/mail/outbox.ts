import { randomUUID } from 'node:crypto';
import { searchKey } from '../../domain/text.ts';
import type { Writer } from '../db/database.ts';
import { flag } from '../db/values.ts';
import { enqueueRun } from '../runs/enqueue.ts';

interface Letter {
  to: string[];
  subject: string;
  text: string;
  /** A part of the text that only the recipient may read. It is erased once the mail is sent or given up. */
  secret?: string;
}

/** Puts a mail in the outbox and gives its id. It is sent only if the caller's transaction commits. */
export async function queueMail(tx: Writer, { to, subject, text, secret }: Letter, now: Date): Promise<number> {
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
    })
    .returning('id')
    .executeTakeFirstOrThrow();
  const runId = await enqueueRun(tx, 'mail', { mailId: id }, now);
  await tx.updateTable('mail').set({ runId }).where('id', '=', id).execute();
  return id;
}
