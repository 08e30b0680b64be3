import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { tsImport } from 'tsx/esm/api';
import { beside, bin, compared, measured } from './processes.js';

const { createOrders } = await tsImport('./many-orders.js', import.meta.url);
const count = 100_000;

export async function run(folder) {
  const env = { PLANNER_HOME: join(folder, 'exporting') };
  const planner = (...args) => measured([bin, ...args, '--json'], { env });
  planner('demo', '--orders', '1');
  const location = join(env.PLANNER_HOME, 'demo.sqlite');
  rmSync(location);
  await createOrders(location, count);

  const [csv, own, other] = ['orders.csv', 'planner.xlsx', 'exceljs.xlsx'].map((name) => join(folder, name));
  planner('exports', 'orders', '--out', csv);
  const input = planner('exports', 'columns', '--type', 'all').stdout;
  const exported = planner('exports', 'orders', '--out', own);
  const exceljs = JSON.parse(measured([beside('exceljs-writer.js'), csv, other], { input }).stdout);
  for (const written of [JSON.parse(exported.stdout).count, exceljs.rows]) {
    if (written !== count) throw new Error(`Of ${count} orders, ${written} were written.`);
  }
  return compared('Exporting 100,000 orders, against exceljs writing their cells', exported, exceljs, 1.25, 300);
}
