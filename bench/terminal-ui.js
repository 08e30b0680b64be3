// The built program in a pseudo-terminal. With --million, PLANNER_BENCH_HOME names a home that holds such a demo.
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { frameEnd, spawnInTerminal } from '../scripts/terminal/pseudo-terminal.js';
import { medians, percentiles } from './timing.js';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const bin = beside('../bin/planner.js');
const sizes = [
  [80, 24],
  [200, 50],
];
const starts = 21;
const presses = 200;

function start(args, env, size) {
  const child = spawnInTerminal([process.execPath, ...args], { env, size });
  const ended = new Promise((resolve) => child.onExit(resolve));
  return {
    ended,
    stop: () => child.kill() ?? ended,
    /** Until the end of the frame that has the cursor on this row. No terminal parses it, which would be timed too. */
    reaches: (row, keys = '') =>
      new Promise((resolve, reject) => {
        let received = '';
        const exit = child.onExit(() => reject(new Error(`It ended before row ${row}:\n${received}`)));
        const data = child.onData((text) => {
          received += text;
          const at = received.indexOf(` ${row} of `);
          if (at < 0 || !received.includes(frameEnd, at)) return;
          exit.dispose();
          data.dispose();
          resolve();
        });
        child.write(keys);
      }),
  };
}

const planner = (home, size) => start([bin], { PLANNER_HOME: home }, size);

async function firstFrames(homes, size) {
  let running;
  const open = (home) => () => {
    running = planner(home, size);
    return running.reaches(1);
  };
  const tasks = [() => start(['-e', '0'], {}, size).ended, ...homes.map(open)];
  return medians(tasks, starts, { between: () => running?.stop() });
}

/** Each key scrolls the list by a row, so that all its lines change, and the pane beside it. */
async function keyFrames(homes, size) {
  const starters = [
    () => start([beside('bare-ink.js')], { NODE_ENV: 'production' }, size),
    ...homes.map((home) => () => planner(home, size)),
  ];
  const programs = [];
  try {
    const tasks = [];
    for (const starter of starters) {
      const program = starter();
      programs.push(program);
      let row = 1;
      const press = () => program.reaches(++row, 'j');
      await program.reaches(row);
      while (row < size[1]) await press();
      tasks.push(press);
    }
    return await percentiles(tasks, presses, 0.95);
  } finally {
    await Promise.all(programs.map((program) => program.stop()));
  }
}

function millionHome() {
  const home = process.env.PLANNER_BENCH_HOME;
  if (!home) {
    console.error('Skipped the UI on a million orders. Set PLANNER_BENCH_HOME to a home with such a demo.');
    return [];
  }
  const count = Number(command(home, 'orders list --region all --season all --count'));
  if (count < 1_000_000) throw new Error(`PLANNER_BENCH_HOME holds ${count} orders, not a million.`);
  return [home];
}

function command(home, line) {
  return execFileSync(process.execPath, [bin, ...line.split(' ')], { env: { PLANNER_HOME: home }, stdio: 'pipe' });
}

export async function run(folder, { million }) {
  const homes = [join(folder, 'terminal-ui'), ...(million ? millionHome() : [])];
  command(homes[0], 'demo --orders 1000');
  const results = [];
  for (const size of sizes) {
    for (const [name, against, target, measure] of [
      ['First frame with data', '`node -e 0`', 10, firstFrames],
      ['A key to its frame, 95th percentile,', 'bare Ink', 2, keyFrames],
    ]) {
      const [baseline, few, many] = await measure(homes, size);
      const what = `${name} at ${size.join('x')}`;
      results.push({ measure: `${what}, against ${against}`, time: few, baseline, target });
      if (many) {
        results.push({ measure: `${what}: 1,000,000 orders against 1,000`, time: many, baseline: few, target: 1.5 });
      }
    }
  }
  return results;
}
