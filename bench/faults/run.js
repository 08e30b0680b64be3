// `npm run faults [-- PART..]`. docs/faults.md gives the method.
import { chmodSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { embedded } from './embedded.js';
import { fullDisk } from './full-disk.js';
import { served } from './served.js';

const parts = { served, embedded, 'full-disk': fullDisk };
const longestMinutes = 5;

const chosen = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(parts);
if (!chosen.every((name) => Object.hasOwn(parts, name))) {
  console.error(`The parts are ${Object.keys(parts).join(', ')}.`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'planner-faults-'));
chmodSync(folder, 0o755);
const endings = [];

async function end(code) {
  for (const ending of endings.splice(0).reverse()) await Promise.allSettled([ending()]);
  rmSync(folder, { recursive: true, force: true });
  process.exit(code);
}

function fail(reason) {
  console.error(reason);
  return end(1);
}

function tableOf(rows) {
  const heads = Object.keys(rows[0]);
  const lines = [heads, ...rows.map(Object.values)];
  const widths = heads.map((_, column) => Math.max(...lines.map((cells) => String(cells[column]).length)));
  return lines
    .toSpliced(
      1,
      0,
      widths.map((width) => '-'.repeat(width)),
    )
    .map((cells) => `| ${cells.map((cell, column) => String(cell).padEnd(widths[column])).join(' | ')} |`);
}

for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => end(130));
process.once('uncaughtException', fail);
setTimeout(fail, longestMinutes * 60_000, `VIOLATION: the work had not ended after ${longestMinutes} minutes.`);

let count = 0;
for (const name of chosen) {
  const { rows, violations, note } = await parts[name](folder, (ending) => endings.push(ending));
  if (rows.length > 0) console.log(`${tableOf(rows).join('\n')}\n`);
  if (note) console.log(`${note}\n`);
  for (const violation of violations) console.log(`VIOLATION: ${violation}`);
  count += violations.length;
}
console.log(`Violations: ${count}`);
await end(count > 0 ? 1 : 0);
