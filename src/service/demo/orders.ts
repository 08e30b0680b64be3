import type { Writer } from '../db/database.ts';
import { inserter } from '../db/inserter.ts';
import { eventRow } from '../orders/history.ts';
import { takeOrderNumbers } from '../orders/store.ts';
import { loadSettings } from '../settings/store.ts';
import type { ManagerOf } from './account-managers.ts';
import { bookings } from './bookings.ts';
import type { Growers } from './growers.ts';
import { loadHarvests } from './harvests.ts';
import { livedOrder } from './lived-order.ts';
import { seededRandom } from './random.ts';
import type { Branch } from './staff.ts';

const ordersPerBatch = 500;

export async function addOrders(
  tx: Writer,
  { branches, growers, managerOf }: { branches: Branch[]; growers: Growers; managerOf: ManagerOf },
  { orders: count, seed }: { orders: number; seed: number },
  today: Date,
  onAdded: (count: number) => void,
): Promise<void> {
  const random = seededRandom(seed, 0);
  const circumstances = { today, random, managerOf, settings: await loadSettings(tx) };
  const company = { branches, growers, harvestsOf: await loadHarvests(tx, branches) };
  const firstNumber = await takeOrderNumbers(tx, count);

  const [insertOrders, insertHistory] = [inserter(tx, 'orders'), inserter(tx, 'orderHistory')];
  let added = 0;
  let batch: ReturnType<typeof livedOrder>[] = [];
  for (const booking of bookings(company, { count, firstNumber }, random)) {
    // The table is new, so ids count from 1.
    batch.push(livedOrder(++added, booking, circumstances));
    if (batch.length < ordersPerBatch && added < count) continue;
    await insertOrders(batch.map(({ row }) => row));
    await insertHistory(batch.flatMap(({ events }) => events).map(eventRow));
    batch = [];
    onAdded(added);
  }
}
