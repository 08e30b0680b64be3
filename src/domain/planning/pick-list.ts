import { isProduct, type MaterialLine, weakest } from '../materials/calculation.ts';
import { Exact } from '../materials/exact.ts';

interface Load {
  applicatorId: number | null;
  materials: MaterialLine[];
}

interface Picked<Order> {
  applicatorId: number | null;
  total: Omit<MaterialLine, 'batchNumber'>;
  shares: { order: Order; line: MaterialLine }[];
}

/**
 * What each applicator takes along, products first. Each order's quantity is rounded up before the sum, since what is
 * left of a pack does not go on to the next room.
 */
export function pickList<Order extends Load>(orders: readonly Order[]): Picked<Order>[] {
  const groups = new Map<string, Picked<Order>>();
  for (const order of orders) {
    for (const line of order.materials) {
      // An order keeps the pack that it was calculated with, so one material may come in two sizes.
      const key = JSON.stringify([order.applicatorId, line.id, line.contentSize, line.unit]);
      const { batchNumber: _, ...total } = line;
      const group = groups.get(key) ?? { applicatorId: order.applicatorId, total, shares: [] };
      group.shares.push({ order, line });
      groups.set(key, group);
    }
  }
  return [...groups.values()].map(summed).sort(({ total: a }, { total: b }) => {
    const byNumber = a.number < b.number ? -1 : Number(a.number > b.number);
    return Number(isProduct(b)) - Number(isProduct(a)) || byNumber;
  });
}

function summed<Order>(group: Picked<Order>): Picked<Order> {
  const lines = group.shares.map(({ line }) => line);
  const sum = (key: 'quantityNeeded' | 'ceiledQuantity' | 'totalContent'): string =>
    lines.reduce((total, line) => total.plus(line[key]), new Exact(0)).toString();
  const total = {
    ...group.total,
    quantityNeeded: sum('quantityNeeded'),
    ceiledQuantity: sum('ceiledQuantity'),
    totalContent: sum('totalContent'),
    basis: weakest(lines.map(({ basis }) => basis)),
  };
  return { ...group, total };
}
