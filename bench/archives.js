import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { tsImport } from 'tsx/esm/api';

const { createOrders, openOrders } = await tsImport('./many-orders.js', import.meta.url);

/** A workspace whose every order is finished, so that an archive takes exactly that many. */
async function finishedOrders(folder, count) {
  const file = join(folder, `${count}-finished.sqlite`);
  await createOrders(file, count);
  const database = new Sqlite(file);
  database.exec('update orders set status = 6 where status not in (-1, 4, 6, 7, 8)');
  database.close();
  return { file, count };
}

async function timeArchiving({ file, count }) {
  const copy = `${file}.copy`;
  copyFileSync(file, copy);
  const { admin, close } = await openOrders(copy);
  try {
    const providerIds = (await admin.archives.candidates({ regionCode: 'all' })).map(({ id }) => id);
    const started = performance.now();
    const { ordersCount } = await admin.archives.create({ archiveName: 'All', providerIds });
    const time = performance.now() - started;
    if (ordersCount !== count) throw new Error(`${ordersCount} of ${count} orders were archived.`);
    return time;
  } finally {
    await close();
    rmSync(copy);
  }
}

export async function run(folder) {
  const sizes = [await finishedOrders(folder, 10_000), await finishedOrders(folder, 100_000)];
  const times = sizes.map(() => []);
  for (let round = 0; round < 3; round++) {
    for (const [index, size] of sizes.entries()) times[index].push(await timeArchiving(size));
  }
  const [baseline, time] = times.map((each) => each.sort((a, b) => a - b)[1]);
  return [{ measure: 'Archiving 100,000 orders against 10,000', time, baseline, target: 12 }];
}
