import { spawnSync } from 'node:child_process';
import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { writeKna1Workbook } from './kna1-workbook.js';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const bin = beside('../bin/planner.js');

/** One process of Node, from its start to its exit. */
function measured(args, { env, input } = {}) {
  const started = performance.now();
  const { status, output } = spawnSync(process.execPath, ['--require', beside('measured.cjs'), ...args], {
    cwd: beside('..'),
    env: { PATH: process.env.PATH, ...env },
    input,
    stdio: ['pipe', 'pipe', 'pipe', 'pipe'],
    encoding: 'utf8',
  });
  const time = performance.now() - started;
  if (status !== 0) throw new Error(`${args.join(' ')} failed: ${output[2]}`);
  const { userCPUTime, systemCPUTime, maxRSS } = JSON.parse(output[3]);
  return { time, cpu: (userCPUTime + systemCPUTime) / 1000, megabytes: (maxRSS * 1024) / 1e6, stdout: output[1] };
}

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

function compared(measure, own, other, target, megabytes) {
  return [
    { measure, time: own.time, baseline: other.time, target },
    { measure: 'The same in CPU time', time: own.cpu, baseline: other.cpu, target },
    { measure: 'Its peak memory, against the limit', time: own.megabytes, baseline: megabytes, target: 1, unit: 'MB' },
  ];
}

export async function run(folder, { million }) {
  const usual = await imported(folder, 100_000);
  const exceljs = measured(['-e', "new (require('exceljs').Workbook)().xlsx.readFile(process.argv[1])", usual.file]);
  const results = compared('Importing 100,000 customers, against exceljs loading them', usual, exceljs, 1, 250);
  if (!million) return results;
  return [...results, ...compared('Importing a million, against 100,000', await imported(folder, 1e6), usual, 12, 600)];
}
