import { materialLineJson } from '../../api/doses.ts';
import type { OutputOf } from '../../api/route.ts';
import type { PickLine, routes } from '../../api/routes/planning.ts';
import { fullName } from '../../domain/access/users.ts';
import { isoWithOffset } from '../../domain/days.ts';
import type { MaterialLine } from '../../domain/materials/calculation.ts';
import { plannedMaterials } from '../../domain/orders/planned.ts';
import { mostOrders, type Period } from '../../domain/planning/period.ts';
import { pickList } from '../../domain/planning/pick-list.ts';
import { allOf, isAmong } from '../db/conditions.ts';
import { ordersIn } from '../db/scoped.ts';
import { fromJson } from '../db/values.ts';
import { unpackCalculation } from '../orders/stored-calculation.ts';
import { isSelected, isStillOpen, type Reach, refuseTooMany } from './items.ts';
import type { Selection } from './selection.ts';
import { startsIn } from './times.ts';

export async function readPickList(
  { db, scope }: Reach,
  selection: Selection,
  period: Period,
): Promise<OutputOf<typeof routes.pickList>> {
  const rows = await ordersIn(db, scope)
    .innerJoin('customers', 'customers.id', 'orders.shipToId')
    .leftJoin('rooms', 'rooms.id', 'orders.roomId')
    .select(['orders.number', 'orders.status', 'applicatorId', 'applicationAt', 'applicationOffset'])
    .select(['calculation', 'edited', 'customers.name as shipToName', 'rooms.name as roomName'])
    .where(allOf(startsIn('APPLICATION', period), isStillOpen('APPLICATION'), isSelected('APPLICATION', selection)))
    .limit(mostOrders + 1)
    .execute();
  refuseTooMany(rows);
  const orders = rows
    .map(({ calculation, edited, applicationAt, applicationOffset, ...row }) => ({
      ...row,
      date: isoWithOffset({ at: applicationAt as string, offset: applicationOffset ?? 0 }),
      materials: plannedMaterials({
        calculation: unpackCalculation(calculation),
        edited: edited ? fromJson<MaterialLine[]>(edited) : null,
      }),
    }))
    .sort((a, b) => Date.parse(a.date) - Date.parse(b.date) || a.number - b.number);

  const users = await db
    .selectFrom('users')
    .select(['id', 'username', 'firstname', 'lastname'])
    .where(isAmong('id', [...new Set(orders.flatMap(({ applicatorId }) => applicatorId ?? []))]))
    .orderBy('nameKey')
    .orderBy('id')
    .execute();
  const applicators = [...users.map((user) => ({ id: user.id, name: fullName(user), username: user.username })), null];
  const picked = pickList(orders);

  const linesOf = (applicator: PickLine['applicator']): PickLine[] =>
    picked
      .filter(({ applicatorId }) => applicatorId === (applicator?.id ?? null))
      .map(({ total, shares }) => {
        const { batchNumber: _, ...material } = materialLineJson({ ...total, batchNumber: null });
        const behind = shares.map(({ order: { number, status, date, shipToName, roomName }, line }) => {
          const { quantityNeeded, ceiledQuantity, batchNumber, basis } = materialLineJson(line);
          const order = { number, status, applicationScheduledDate: date, shipToName, roomName };
          return { ...order, quantityNeeded, ceiledQuantity, batchNumber, basis };
        });
        return { applicator, ...material, orders: behind };
      });
  return {
    lines: applicators.flatMap(linesOf),
    ordersWithoutMaterials: orders.filter(({ materials }) => materials.length === 0).map(({ number }) => number),
  };
}
