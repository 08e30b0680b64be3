import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { medians } from './timing.js';

const bin = fileURLToPath(new URL('../bin/planner.js', import.meta.url));

export async function run(folder) {
  // Not this shell's variables: NODE_EXTRA_CA_CERTS slows every start of Node alike, which flatters the ratios.
  const env = { PATH: process.env.PATH, PLANNER_HOME: join(folder, 'start-up') };
  const node =
    (...args) =>
    () =>
      execFileSync(process.execPath, args, { env, stdio: 'pipe' });
  node(bin, 'demo')();
  const [baseline, help, show] = await medians(
    [node('-e', '0'), node(bin, '--help'), node(bin, 'orders', 'show', '100200')],
    41,
  );
  return [
    { measure: '`planner --help`, against `node -e 0`', time: help, baseline, target: 1.6 },
    { measure: '`planner orders show`, against `node -e 0`', time: show, baseline, target: 4 },
  ];
}
