// `npm start`: from a fresh clone to the demo on the screen.
import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

await import('./install.js');
await import('./build.js');

function planner(args, stdout = 'inherit') {
  const bin = fileURLToPath(new URL('../bin/planner.js', import.meta.url));
  // The demo is always the embedded one, wherever the variables of this shell point.
  const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^PLANNER_(?!HOME)/.test(name)));
  const { status } = spawnSync(process.execPath, [bin, ...args], { stdio: ['inherit', stdout, 'inherit'], env });
  if (status !== 0) process.exit(status ?? 1);
}

planner(['demo'], 2);
const given = process.argv.slice(2);
const opening = process.stdin.isTTY && process.stdout.isTTY ? ['tui'] : ['orders', 'list', '--limit', '30'];
planner(['--profile', 'demo', ...(given.length > 0 ? given : opening)]);
