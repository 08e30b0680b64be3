// Uses an installed planner as a newcomer would. `node try-install.js PREFIX`, for a global install below PREFIX.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { openTerminal } from '../terminal/pseudo-terminal.js';

const ours = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));
const prefix = process.argv[2];
const [bin, installed, cwd] = ['bin/planner', 'lib/node_modules/planner', 'trial'].map((path) => join(prefix, path));
const env = { PATH: process.env.PATH, PLANNER_HOME: join(cwd, 'home') };
const run = (file, args, more) => execFileSync(file, args, { cwd, env: { ...env, ...more }, encoding: 'utf8' });
const planner = (line, ...words) => run(bin, [...line.split(' '), ...words, '--quiet']).trim();
mkdirSync(join(cwd, 'node_modules'), { recursive: true });

assert.match(readdirSync(join(installed, 'dist/chunks')).join(), /\.cache\b/, 'The install made no code cache.');
planner('demo --orders 50');
assert.equal(planner('orders list --region all --season all --count'), '50');

const [number] = planner('orders list --status scheduled --numbers').split('\n');
planner(`orders print checklist ${number} --out checklist.pdf`);
assert.match(run('pdftotext', ['checklist.pdf', '-']), new RegExp(number));

planner('exports rooms --out rooms.xlsx');
assert.ok(JSON.parse(planner('imports rooms rooms.xlsx --json')).unchanged > 0, 'The workbook was not read back.');
assert.ok(JSON.parse(planner('imports providers --json', ours('fixtures/company/plants.csv'))).committed);

const ui = openTerminal([bin, 'tui', number], { env });
try {
  await ui.waitFor('READY TO WORK');
} finally {
  await ui.close();
}

// No package but ours is within reach of the script: not zod, and not even the types of Node.js.
symlinkSync(installed, join(cwd, 'node_modules/planner'));
copyFileSync(ours('scripts/package/consumer.mts'), join(cwd, 'consumer.mts'));
const strictly = '--strict --module nodenext --target es2022 consumer.mts'.split(' ');
execFileSync(process.execPath, [ours('node_modules/typescript/bin/tsc'), ...strictly], { cwd, stdio: 'inherit' });

const PLANNER_TOKEN = planner('tokens create trial --read-only');
const service = spawn(bin, ['serve', '--port', '0'], { env });
try {
  const [PLANNER_URL] = /http\S+/.exec(await once(service.stdout, 'data', { signal: AbortSignal.timeout(60_000) }));
  run(process.execPath, ['consumer.mjs'], { PLANNER_URL, PLANNER_TOKEN });
} finally {
  service.kill();
}
console.log('The demo, a PDF, an export, two imports, the UI and the library work.');
