import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { writeKna1Workbook } from './kna1-workbook.js';
import { bin, compared, measured } from './processes.js';

async function imported(parent, count) {
  const folder = mkdtempSync(join(parent, 'import-'));
  const file = join(folder, 'kna1-cust data.xlsx');
  await writeKna1Workbook(file, count);
  const env = { PLANNER_HOME: join(folder, 'home') };
  measured([bin, 'init', '--password-stdin'], { env, input: 'Correct-Horse-9!' });
  const used = measured([bin, 'imports', 'customers', file, '--partial', '--json'], { env });
  const { committed, created } = JSON.parse(used.stdout);
  if (!committed || created !== count) throw new Error(`Of ${count} customers, ${created} were imported.`);
  return { ...used, file };
}

export async function run(folder, { million }) {
  const usual = await imported(folder, 100_000);
  const exceljs = measured(['-e', "new (require('exceljs').Workbook)().xlsx.readFile(process.argv[1])", usual.file]);
  const results = compared('Importing 100,000 customers, against exceljs loading them', usual, exceljs, 1, 250);
  if (!million) return results;
  return [...results, ...compared('Importing a million, against 100,000', await imported(folder, 1e6), usual, 12, 600)];
}
