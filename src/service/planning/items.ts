import { type SqlBool, sql } from 'kysely';
import type { SchedulerItem } from '../../api/routes/planning.ts';
import { fullName } from '../../domain/access/users.ts';
import { isoWithOffset } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { momentIn } from '../../domain/orders/appointment.ts';
import { statusName } from '../../domain/orders/status.ts';
import { addDays, mostOrders, type Period, tooManyOrders, touches } from '../../domain/planning/period.ts';
import {
  inTimeOrder,
  minutesOf,
  type TaskLengths,
  type TaskType,
  taskId,
  taskKinds,
  taskTypes,
} from '../../domain/planning/tasks.ts';
import { counted } from '../../domain/text.ts';
import { addressText } from '../../resources/view.ts';
import {
  allOf,
  type Condition,
  countRows,
  equals,
  isAmong,
  type MaybeCondition,
  oneOf,
  someOf,
} from '../db/conditions.ts';
import { ordersIn } from '../db/scoped.ts';
import { fromJson } from '../db/values.ts';
import type { ReadContext } from '../handlers.ts';
import type { Selection } from './selection.ts';
import { mayOverlap, mayTouch, startsIn } from './times.ts';

export type Reach = Pick<ReadContext, 'db' | 'scope'>;

const personColumn = (type: TaskType): string => `orders.${taskKinds[type].person}Id`;

export function isSelected(type: TaskType, { providerIds, userIds, region }: Selection): Condition {
  return allOf(
    oneOf('orders.providerId', providerIds),
    oneOf(personColumn(type), userIds),
    equals('orders.region', region),
  );
}

export function isStillOpen(type: TaskType): Condition {
  return isAmong('orders.status', taskKinds[type].openIn);
}

export function refuseTooMany({ length }: { length: number }): void {
  if (length <= mostOrders) return;
  throw new PlannerError('invalid', `More than ${counted(mostOrders, 'order')} match, which is the limit.`, {
    hint: 'Choose fewer days, a provider or an applicator.',
    errorCode: tooManyOrders,
  });
}

/** Counts in an index, where reading the orders up to the limit would take a hundred times as long. */
export async function refuseCrowded({ db, scope }: Reach, where: Condition, period: Period): Promise<void> {
  const starting = ordersIn(db, scope)
    .select('applicationDay')
    .where(allOf(where, startsIn('APPLICATION', period)));
  refuseTooMany({ length: await countRows(db, starting.orderBy('applicationDay'), mostOrders + 1) });
}

/** The tasks of one type, of the orders that have its date. */
async function itemsOfType({ db, scope }: Reach, type: TaskType, where: Condition): Promise<SchedulerItem[]> {
  const { key, person } = taskKinds[type];
  const rows = await ordersIn(db, scope)
    .innerJoin('customers as soldTo', 'soldTo.id', 'orders.soldToId')
    .innerJoin('customers as shipTo', 'shipTo.id', 'orders.shipToId')
    .leftJoin('rooms', 'rooms.id', 'orders.roomId')
    .leftJoin('crops', 'crops.id', 'orders.cropId')
    .leftJoin('users', 'users.id', `orders.${person}Id`)
    .select(['orders.id', 'orders.number', 'orders.type', 'orders.status', 'orders.version', 'orders.providerId'])
    .select(['orders.roomId', 'orders.timezone', 'orders.details', 'rooms.name as roomName', 'crops.name as cropName'])
    .select((row) => [row.ref(`orders.${key}At`).as('at'), row.ref(`orders.${key}Offset`).as('offset')])
    .select(['soldTo.name as soldToName', 'shipTo.name as shipToName'])
    .select(['shipTo.street', 'shipTo.postalCode', 'shipTo.city', 'shipTo.state', 'shipTo.countryCode'])
    .select(['users.id as userId', 'users.username', 'users.firstname', 'users.lastname'])
    .where(`orders.${key}At`, 'is not', null)
    .where(where)
    .limit(mostOrders + 1)
    .execute();
  refuseTooMany(rows);

  // Zone data is slow to ask, and most tasks end at the same few times.
  const ends = new Map<string, string>();
  function endOf(at: string, minutes: number, zone: string): string {
    const instant = Date.parse(at) + minutes * 60_000;
    const end = ends.get(`${instant} ${zone}`) ?? isoWithOffset(momentIn(new Date(instant), zone));
    ends.set(`${instant} ${zone}`, end);
    return end;
  }

  return rows.map((row) => {
    const { firstname, lastname } = row;
    const at = row.at as string;
    return {
      id: taskId(type, row.id),
      type,
      start: isoWithOffset({ at, offset: row.offset ?? 0 }),
      end: endOf(at, minutesOf(type, fromJson<TaskLengths>(row.details)), row.timezone),
      number: row.number,
      soldToName: row.soldToName,
      shipToName: row.shipToName,
      shipToAddress: addressText(row),
      roomName: row.roomName,
      cropName: row.cropName,
      userId: row.userId,
      status: row.status,
      statusName: statusName(row.status),
      userFullName: firstname === null || lastname === null ? null : fullName({ firstname, lastname }),
      username: row.username,
      orderId: row.id,
      orderType: row.type,
      version: row.version,
      providerId: row.providerId,
      roomId: row.roomId,
      timezone: row.timezone,
    };
  });
}

/** Applications and validations in the order of time. With a period, those that take any part of it. */
export async function readItems(
  reach: Reach,
  where: (type: TaskType) => MaybeCondition,
  period?: Period,
): Promise<SchedulerItem[]> {
  let items: SchedulerItem[] = [];
  for (const type of taskTypes) {
    items = items.concat(await itemsOfType(reach, type, allOf(where(type), period && mayTouch(type, period))));
  }
  return inTimeOrder(items.filter((item) => !period || touches(item, period)));
}

/** These tasks, and the open ones that could be in their way: of the same people, or in the same rooms. */
export async function withNeighbours(reach: Reach, items: SchedulerItem[], period?: Period): Promise<SchedulerItem[]> {
  if (items.length === 0) return [];
  const idsIn = (key: 'userId' | 'roomId'): number[] => [...new Set(items.flatMap((item) => item[key] ?? []))];
  const [userIds, roomIds] = [idsIn('userId'), idsIn('roomId')];
  const neighbours = await readItems(
    reach,
    (type) =>
      allOf(
        isStillOpen(type),
        mayOverlap(type, items),
        // As literals: there may be more rooms than SQLite takes parameters.
        someOf(
          isAmong(personColumn(type), userIds),
          roomIds.length > 0 && sql<SqlBool>`"orders"."roomId" in (${sql.join(roomIds.map((id) => sql.lit(id)))})`,
        ),
      ),
    // One instant can be on dates two days apart.
    period && { from: addDays(period.from, -2), to: addDays(period.to, 2) },
  );
  return inTimeOrder([...new Map([...items, ...neighbours].map((item) => [item.id, item])).values()]);
}
