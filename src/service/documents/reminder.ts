import { sql } from 'kysely';
import type { Reminder } from '../../api/routes/documents.ts';
import { type Scope, wholeCompany } from '../../domain/access/scope.ts';
import { daysAfter, utcDay } from '../../domain/days.ts';
import { awaitingChecklist } from '../../domain/documents/overdue.ts';
import { statuses, statusLabel } from '../../domain/orders/status.ts';
import { whyNeverReleased } from '../../domain/orders/transitions.ts';
import { orderTypes } from '../../domain/orders/types.ts';
import { counted } from '../../domain/text.ts';
import { joinText } from '../../resources/view.ts';
import { allOf, equals, isAmong, someOf } from '../db/conditions.ts';
import type { Dialect, Reader, Writer } from '../db/database.ts';
import { takeLock } from '../db/lock.ts';
import { ordersIn, providersIn, type Query } from '../db/scoped.ts';
import { fromJson } from '../db/values.ts';
import { queueMail } from '../mail/outbox.ts';
import { lastMailOn, reminderTopic } from '../mail/topics.ts';
import { presentOrders } from '../orders/present.ts';
import type { Fire } from '../schedules/table.ts';
import { loadSettings } from '../settings/store.ts';

const mostListed = 200;

/** Orders whose last visit was before `limit`, and which are not completed. */
function overdueIn(db: Reader, scope: Scope, limit: Date): Query<'orders'> {
  const awaiting = awaitingChecklist.map((status) => statuses[status].code);
  const neverReleased = allOf(
    equals('status', statuses.created.code),
    isAmong('type', orderTypes.filter(whyNeverReleased)),
  );
  return ordersIn(db, scope)
    .where(someOf(isAmong('status', awaiting), neverReleased))
    .where(sql<boolean>`coalesce("validationAt", "applicationAt") < ${limit.toISOString()}`);
}

async function textOf(db: Reader, orders: Query<'orders'>, count: number, days: number): Promise<string> {
  const rows = await orders.selectAll().orderBy('applicationAt').orderBy('number').limit(mostListed).execute();
  const lines = (await presentOrders(db, rows)).map((order) => {
    const { number, applicationScheduledDate: when, shipToName, roomName, type, status, applicator } = order;
    const about = joinText(', ', shipToName, roomName, type, statusLabel(status), applicator?.name);
    return `${number}  ${when?.slice(0, 10)}  ${about}`;
  });
  return [
    `These orders have no completed checklist, ${counted(days, 'day')} or more after their last appointment:\n`,
    ...lines,
    ...(count > mostListed ? [`and ${count - mostListed} later ones.`] : []),
    '\nPlease hand in their checklists, or have the orders moved or cancelled.\n',
  ].join('\n');
}

/** Mails each provider its overdue orders, unless it has been reminded on this UTC day. */
export async function remindProviders(
  tx: Writer,
  { scope, dialect, now }: { scope: Scope; dialect: Dialect; now: Date },
  again = false,
): Promise<Reminder[]> {
  await takeLock(tx, dialect, 'reminders');
  const days = (await loadSettings(tx))['checklist.overdueDays'];
  const orders = overdueIn(tx, scope, daysAfter(now, -days));
  const tally = await orders
    .select(['providerId', sql<number>`count(*)`.as('count')])
    .groupBy('providerId')
    .execute();
  const counts = new Map(tally.map(({ providerId, count }) => [providerId, count]));
  const providers = await providersIn(tx, wholeCompany)
    .select(['id', 'name', 'missingChecklistEmails'])
    .where(isAmong('id', [...counts.keys()]))
    .orderBy('nameKey')
    .execute();

  const reminders: Reminder[] = [];
  for (const { missingChecklistEmails, ...provider } of providers) {
    const overdue = counts.get(provider.id) ?? 0;
    const to = fromJson<string[]>(missingChecklistEmails);
    const topic = reminderTopic(provider.id);
    const last = await lastMailOn(tx, topic);
    if (to.length === 0) reminders.push({ provider, overdue, to, outcome: 'noAddress', mailId: null });
    else if (!again && last?.createdAt.startsWith(utcDay(now))) {
      reminders.push({ provider, overdue, to, outcome: 'alreadyReminded', mailId: last.id });
    } else {
      const subject = `${counted(overdue, 'checklist is', 'checklists are')} overdue at ${provider.name}`;
      const text = await textOf(tx, orders.where('providerId', '=', provider.id), overdue, days);
      const mailId = await queueMail(tx, { to, subject, text, topic }, now);
      reminders.push({ provider, overdue, to, outcome: 'queued', mailId });
    }
  }
  return reminders;
}

export const fire: Fire = (tx, { dialect, now }) => remindProviders(tx, { scope: wholeCompany, dialect, now });
