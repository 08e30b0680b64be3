import type { Conflict } from '../../api/routes/planning.ts';
import { doubleBookings, lacksApplicator, promisedStatuses } from '../../domain/planning/conflicts.ts';
import { mostOrders, type Period } from '../../domain/planning/period.ts';
import { placeText } from '../../resources/planning.ts';
import { allOf } from '../db/conditions.ts';
import { ordersIn } from '../db/scoped.ts';
import { isSelected, isStillOpen, type Reach, readItems, refuseTooMany, withNeighbours } from './items.ts';
import type { Selection } from './selection.ts';

/** The conflicts that the selected work is part of. The other side may be any order within reach. */
export async function readConflicts(reach: Reach, selection: Selection, period?: Period): Promise<Conflict[]> {
  const selected = await readItems(reach, (type) => allOf(isSelected(type, selection), isStillOpen(type)), period);
  const selectedIds = new Set(selected.map(({ id }) => id));

  const twice = doubleBookings(await withNeighbours(reach, selected, period))
    .filter((run) => run.tasks.some(({ id }) => selectedIds.has(id)))
    .map(({ kind, start, end, tasks }) => ({
      kind,
      subject: tasks.map((task) => (kind === 'person' ? task.userFullName : placeText(task)))[0] ?? '',
      start,
      end,
      numbers: [...new Set(tasks.map(({ number }) => number))],
      items: tasks,
    }));
  const unstaffed = selected.filter(lacksApplicator).map((item) => ({
    kind: 'no-applicator' as const,
    subject: placeText(item),
    start: item.start,
    end: item.end,
    numbers: [item.number],
    items: [item],
  }));
  const dated = [...twice, ...unstaffed].sort((a, b) => Date.parse(a.start) - Date.parse(b.start));
  return period ? dated : [...(await undated(reach, selection)), ...dated];
}

/** Reopening schedules an order even if it never had a date, and then no timeline shows it. */
async function undated({ db, scope }: Reach, selection: Selection): Promise<Conflict[]> {
  const rows = await ordersIn(db, scope)
    .innerJoin('customers', 'customers.id', 'orders.shipToId')
    .leftJoin('rooms', 'rooms.id', 'orders.roomId')
    .select(['orders.number', 'customers.name as shipToName', 'rooms.name as roomName'])
    .where('orders.applicationDay', 'is', null)
    .where('orders.applicatorId', 'is', null)
    .where('orders.status', 'in', promisedStatuses)
    .where(isSelected('APPLICATION', selection))
    .orderBy('orders.number')
    .limit(mostOrders + 1)
    .execute();
  refuseTooMany(rows);
  return rows.map((row) => ({
    kind: 'no-applicator',
    subject: placeText(row),
    start: null,
    end: null,
    numbers: [row.number],
    items: [],
  }));
}
