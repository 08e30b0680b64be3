import type { Insertable } from 'kysely';
import { daysAfter } from '../../domain/days.ts';
import { type FieldError, PlannerError } from '../../domain/errors.ts';
import { momentIn } from '../../domain/orders/appointment.ts';
import { draftOrder, firstStatus } from '../../domain/orders/form.ts';
import { finishedStatuses, statuses } from '../../domain/orders/status.ts';
import { refusalOf, transitions } from '../../domain/orders/transitions.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { validateRelease } from '../../domain/orders/validation.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Tables } from '../db/tables.ts';
import type { Event } from '../orders/history.ts';
import { completionColumns, newOrderRow } from '../orders/store.ts';
import type { ManagerOf } from './account-managers.ts';
import type { Booking } from './bookings.ts';
import { lastSeasonOf } from './calendar.ts';
import { toldAt } from './completion.ts';
import { recordsFor, valuesFor } from './order-values.ts';
import type { Random } from './random.ts';
import { storyOf } from './story.ts';

const daysSinceArchiving = 200;
const unfinished = { ...completionColumns(null), used: null, dropOffVarieties: null, version: 1 };

interface Circumstances {
  today: Date;
  settings: Settings;
  random: Random;
  managerOf: ManagerOf;
}

function broken({ number, type }: Booking, errors: FieldError[]): PlannerError {
  return new PlannerError('failed', `The ${type} order ${number} of the demo breaks the rules.`, { errors });
}

/** Enters an order and plays its story, all under the rules that hold for a user. */
export function livedOrder(
  orderId: number,
  booking: Booking,
  { today, settings, random, managerOf }: Circumstances,
): { row: Insertable<Tables['orders']>; events: Event[] } {
  const { number, harvest } = booking;
  const { planner, support } = booking.grower.branch;
  const values = valuesFor(booking, today, random);
  const status = firstStatus(values);
  const { order, errors } = draftOrder(
    values,
    recordsFor(booking, managerOf),
    harvest.catalogue,
    status,
    harvest.calculator,
  );
  if (errors.length > 0 || !order.application) throw broken(booking, errors);

  const { createdAt, happenings } = storyOf(booking, order, order.application, today, random);
  // Every row has the same keys, whatever becomes of its order.
  const row = Object.assign(newOrderRow(order, number, status), unfinished);
  const created = { field: 'status', from: null, to: status };
  const events: Event[] = [
    { orderId, at: createdAt, username: planner.username, action: 'create', changes: [created] },
  ];
  for (const { action, at, by, reason } of happenings) {
    const refusal = refusalOf(action, row, { role: by.role, settings });
    if (refusal) throw refusal;
    const unfit = action === 'release' ? validateRelease(order, settings) : [];
    if (unfit.length > 0) throw broken(booking, unfit);

    const told = toldAt[action]?.(booking, order, random);
    if (told?.errors.length) throw broken(booking, told.errors);
    Object.assign(row, told?.columns);

    const { to } = transitions[action];
    const changes: Event['changes'] = [{ field: 'status', from: row.status, to: statuses[to].code }];
    row.status = statuses[to].code;
    if (to === 'unassigned') {
      changes.push({ field: 'applicator', from: order.applicator?.username, to: null });
      row.applicatorId = null;
    }
    if (finishedStatuses.includes(to)) Object.assign(row, completionColumns(momentIn(at, order.timezone)));
    events.push({ orderId, at, username: by.username, action, reason, changes });
  }

  if (booking.isLastSeason) {
    row.season = lastSeasonOf(today);
    const changes = [{ field: 'season', from: currentSeason, to: row.season }];
    const at = daysAfter(today, -daysSinceArchiving);
    events.push({ orderId, at, username: support.username, action: 'archive', changes });
  }
  row.version = events.length;
  return { row, events };
}
