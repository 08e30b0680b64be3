import type { Reader, Writer } from '../db/database.ts';
import { recordEvents } from '../orders/history.ts';

// A topic names what a mail is about. Only the newest mail on a topic is worth sending.

export const checklistTopic = (orderNumber: number): string => `checklist ${orderNumber}`;
export const reminderTopic = (providerId: number): string => `reminder ${providerId}`;

export const withdrawnReason = 'It was withdrawn, because what it says is out of date.';

/**
 * Stops the mails on a topic from reaching anyone more. Call it before changing their order: the end of an attempt
 * locks the run, the mail and the order in that sequence too.
 */
export async function withdrawMail(tx: Writer, topic: string, now: Date): Promise<void> {
  const current = tx.selectFrom('mail').where('topic', '=', topic).where('withdrawn', '=', 0);
  await tx
    .updateTable('runs')
    .set({ state: 'failed', error: withdrawnReason, dueAt: null, finishedAt: now.toISOString() })
    .where('id', 'in', current.select('runId'))
    .where('state', 'in', ['waiting', 'held'])
    .execute();
  const withdrawn = await tx
    .updateTable('mail')
    .set({ withdrawn: 1 })
    .where('id', 'in', current.select('id'))
    .returning('id')
    .execute();
  for (const { id } of withdrawn) await tx.deleteFrom('mailAttachments').where('mailId', '=', id).execute();
}

export function lastMailOn(db: Reader, topic: string): Promise<{ id: number; createdAt: string } | undefined> {
  return db
    .selectFrom('mail')
    .innerJoin('runs', 'runs.id', 'mail.runId')
    .select(['mail.id', 'createdAt'])
    .where('topic', '=', topic)
    .orderBy('mail.id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** Every recipient has the newest mail on a topic. An order keeps its version, so nobody's save goes stale by it. */
export async function markDelivered(tx: Writer, topic: string, to: string[], now: Date): Promise<void> {
  const [kind, number] = topic.split(' ');
  if (kind !== 'checklist') return;
  const mark = (table: 'orders' | 'archivedOrders') =>
    tx.updateTable(table).set({ emailSent: 1 }).where('number', '=', Number(number)).returning('id').executeTakeFirst();
  const order = (await mark('orders')) ?? (await mark('archivedOrders'));
  if (!order) return;
  const changes = [{ field: 'mailedTo', from: null, to }];
  await recordEvents(tx, [{ orderId: order.id, at: now, username: 'planner', action: 'mailChecklist', changes }]);
}
