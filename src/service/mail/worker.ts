import { domainToASCII } from 'node:url';
import { isDeepStrictEqual } from 'node:util';
import type { Recipient } from '../../api/routes/mail.ts';
import { isEmail } from '../../domain/field-kinds.ts';
import { Problem } from '../../domain/fields.ts';
import { type MailServer, mailServerOf } from '../../domain/mail/server.ts';
import type { Reader, Writer } from '../db/database.ts';
import { fromJson } from '../db/values.ts';
import type { Payloads } from '../runs/enqueue.ts';
import type { Outcome, Worker } from '../runs/worker.ts';
import { loadSettings } from '../settings/store.ts';
import { attachmentsOf } from './attachments.ts';
import type { Refusal } from './smtp.ts';
import { markDelivered, withdrawnReason } from './topics.ts';

const currentServer = async (db: Reader): Promise<MailServer | Problem> => mailServerOf(await loadSettings(db));

export const worker: Worker<Payloads['mail']> = {
  pauses: [1, 5, 15, 30, 60, 120, 240, 480, 960].map((minutes) => minutes * 60_000),
  title: ({ mailId }) => `Mail ${mailId}`,

  async work({ mailId }, { db, signal, now }) {
    const server = await currentServer(db);
    const stillLacks = async (later: Reader): Promise<boolean> => isDeepStrictEqual(await currentServer(later), server);
    if (server instanceof Problem) return { end: 'held', error: server.message, stillLacks };

    // Read before the mail: if a withdrawal has taken them, the mail then says so.
    const attachments = await attachmentsOf(db, mailId);
    const mail = await db
      .selectFrom('mail')
      .innerJoin('runs', 'runs.id', 'mail.runId')
      .selectAll('mail')
      .select('runs.createdAt')
      .where('mail.id', '=', mailId)
      .executeTakeFirstOrThrow();
    if (mail.withdrawn) return { end: 'failed', error: withdrawnReason };
    const before = fromJson<Recipient[]>(mail.recipients).map(refusedIfMalformed);
    const pending = before.filter(({ status }) => status === 'pending').map(({ address }) => address);
    const messageId = wholeMessageId(mail.messageId, server);
    const message = {
      to: before.map(({ address }) => address).filter(isEmail),
      subject: mail.subject,
      text: mail.secretText ?? mail.text,
      attachments,
      messageId,
      date: new Date(mail.createdAt),
      confidential: mail.confidential === 1,
    };
    const { deliver } = await import('./smtp.ts');
    const refusals = pending.length > 0 ? await deliver(server, message, pending, signal) : new Map<string, Refusal>();

    const after = before.map((each) => (each.status === 'pending' ? answered(each, refusals.get(each.address)) : each));
    const save = async (tx: Writer): Promise<void> => {
      const { withdrawn, topic } = await tx
        .updateTable('mail')
        .set({ messageId, recipients: JSON.stringify(after) })
        .where('id', '=', mailId)
        .returning(['withdrawn', 'topic'])
        .executeTakeFirstOrThrow();
      if (after.some(({ status }) => status !== 'sent')) return;
      await tx.deleteFrom('mailAttachments').where('mailId', '=', mailId).execute();
      if (topic && !withdrawn) await markDelivered(tx, topic, message.to, now);
    };
    return { ...outcomeOf(after, [...refusals.values()], stillLacks), save };
  },

  async cleanUp(tx, { mailId }) {
    await tx.updateTable('mail').set({ secretText: null }).where('id', '=', mailId).execute();
  },
};

/** The sender's domain completes it at the first attempt, since there may be no sender when a mail is queued. */
function wholeMessageId(stored: string, { sender }: MailServer): string {
  return stored.includes('@') ? stored : `<${stored}@${domainToASCII(sender.address.split('@')[1] ?? '')}>`;
}

function refusedIfMalformed(recipient: Recipient): Recipient {
  return isEmail(recipient.address)
    ? recipient
    : { ...recipient, status: 'refused', reply: 'This is not a valid email.' };
}

function answered({ address }: Recipient, refusal: Refusal | undefined): Recipient {
  if (!refusal) return { address, status: 'sent', reply: null };
  return { address, status: refusal.cause === 'permanent' ? 'refused' : 'pending', reply: refusal.reply };
}

function outcomeOf(
  recipients: Recipient[],
  refusals: Refusal[],
  stillLacks: (db: Reader) => Promise<boolean>,
): Outcome {
  const unmended = refusals.find(({ cause }) => cause === 'settings');
  if (unmended) {
    return { end: 'held', error: `${unmended.reply} Check the mail settings in "planner settings list".`, stillLacks };
  }
  const passing = refusals.find(({ cause }) => cause !== 'permanent');
  if (passing) return { end: 'retry', error: passing.reply, outage: passing.cause === 'outage' };

  const refused = recipients.filter(({ status }) => status === 'refused');
  const [first] = refused;
  if (!first) return recipients.length > 0 ? { end: 'done' } : { end: 'failed', error: 'It has no recipient.' };
  const others = refused.length > 1 ? ` and ${refused.length - 1} more` : '';
  const error = `Refused for ${first.address}${others}: ${first.reply}`;
  return refused.length < recipients.length ? { end: 'done', error } : { end: 'failed', error };
}
