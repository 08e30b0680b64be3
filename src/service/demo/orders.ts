import type { Insertable } from 'kysely';
import { daysAfter } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { momentIn } from '../../domain/orders/appointment.ts';
import { draftOrder } from '../../domain/orders/form.ts';
import { finishedStatuses, type Status, statuses } from '../../domain/orders/status.ts';
import { refusalOf, transitions } from '../../domain/orders/transitions.ts';
import { validateRelease } from '../../domain/orders/validation.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Writer } from '../db/database.ts';
import type { Tables } from '../db/tables.ts';
import { type Event, recordEvents } from '../orders/history.ts';
import { completionColumns, newOrderRow, takeOrderNumbers } from '../orders/store.ts';
import { loadSettings } from '../settings/store.ts';
import type { Growers } from './growers.ts';
import { type Harvest, loadHarvests } from './harvests.ts';
import { type Booking, enterOrder } from './order-values.ts';
import { cyclic, type Random, seededRandom } from './random.ts';
import type { Branch } from './staff.ts';
import { storyOf } from './story.ts';

const ordersPerBatch = 250;
/** A prime, so that a round of steps this long visits each grower once. */
const stride = 1_000_033;
const season = { daysPast: 45, daysAhead: 12, partPast: 0.9 };

interface Circumstances {
  today: Date;
  settings: Settings;
  random: Random;
}

export async function addOrders(
  tx: Writer,
  { branches, growers }: { branches: Branch[]; growers: Growers },
  { orders: count, seed }: { orders: number; seed: number },
  today: Date,
): Promise<void> {
  const random = seededRandom(seed, 0);
  const circumstances = { today, random, settings: await loadSettings(tx) };
  const harvestsOf = await loadHarvests(tx, branches);
  const firstNumber = await takeOrderNumbers(tx, count);

  for (let start = 0; start < count; start += ordersPerBatch) {
    const batch = Array.from({ length: Math.min(ordersPerBatch, count - start) }, (_, offset) => {
      const index = start + offset;
      const grower = growers.at(((index % growers.count) * stride) % growers.count);
      const room = cyclic(grower.rooms, Math.floor(index / growers.count));
      const day = daysAfter(today, dayOfSeason(index / count) + random.between(-1, 1));
      // The table is new, so ids count from 1.
      const key = { id: index + 1, number: firstNumber + index };
      return livedOrder(key, { grower, room, day, ...random.pick(harvestsOf(grower.branch)) }, circumstances);
    });
    await tx
      .insertInto('orders')
      .values(batch.map(({ row }) => row))
      .execute();
    await recordEvents(
      tx,
      batch.flatMap(({ events }) => events),
    );
  }
}

/** Days from today. Most orders are past, so that a list, which starts at the latest, soon shows every status. */
function dayOfSeason(part: number): number {
  const { daysPast, daysAhead, partPast } = season;
  return Math.round((part - partPast) * (part < partPast ? daysPast / partPast : daysAhead / (1 - partPast)));
}

/** Enters an order and plays its story, all under the rules that hold for a user. */
function livedOrder(
  { id: orderId, number }: { id: number; number: number },
  booking: Booking & Harvest,
  { today, settings, random }: Circumstances,
): { row: Insertable<Tables['orders']>; events: Event[] } {
  const { grower, catalogue } = booking;
  const { values, records } = enterOrder(booking, random);
  const { order, errors } = draftOrder(values, records, catalogue);
  errors.push(...validateRelease(order, settings));
  if (errors.length > 0 || !order.application || !order.type) {
    throw new PlannerError('failed', `Order ${number} of the demo breaks the rules.`, { errors });
  }

  const { createdAt, happenings } = storyOf(order, order.application, grower.branch, today, random);
  const created = { field: 'status', from: null, to: statuses.created.code };
  const events: Event[] = [
    { orderId, at: createdAt, username: grower.branch.planner.username, action: 'create', changes: [created] },
  ];
  let status: Status = 'created';
  let completedAt: Date | undefined;
  for (const { action, at, by, reason } of happenings) {
    const from = statuses[status].code;
    const refusal = refusalOf(action, { number, type: order.type, status: from }, { role: by.role, settings });
    if (refusal) throw refusal;
    status = transitions[action].to;
    const changes: Event['changes'] = [{ field: 'status', from, to: statuses[status].code }];
    if (status === 'unassigned') {
      changes.push({ field: 'applicator', from: order.applicator?.username, to: null });
      order.applicator = null;
    }
    if (finishedStatuses.includes(status)) completedAt = at;
    events.push({ orderId, at, username: by.username, action, reason, changes });
  }

  const completion = completionColumns(completedAt ? momentIn(completedAt, order.timezone) : null);
  return {
    row: { ...newOrderRow(order, number, statuses[status].code), ...completion, version: events.length },
    events,
  };
}
