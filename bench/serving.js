import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';
import { tsImport } from 'tsx/esm/api';
import { deal, load } from './serving-load.js';

const { addClients, createOrders, mix, restlessMix } = await tsImport('./serving-mix.js', import.meta.url);
const { homeOf } = await tsImport('../src/profiles/home.ts', import.meta.url);
const { updateHome } = await tsImport('../src/profiles/update.ts', import.meta.url);
const { addWorkspace } = await tsImport('../src/profiles/databases.ts', import.meta.url);

const oneRun = 20_000;
const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function start(args, env, logFile) {
  const log = openSync(logFile, 'a');
  const child = spawn(process.execPath, args, { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', log] });
  closeSync(log);
  const ended = once(child, 'exit');
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
  const [url] = /http\S+/.exec(line) ?? [];
  if (!url) throw new Error(`${args[0]} did not start.`);
  return { url, pid: child.pid, stop: () => child.kill() && ended };
}

/** The most that it has held so far. What it holds at one moment goes up and down by a fifth with each collection. */
function peakMegabytes(pid) {
  return Number(/^VmHWM:\s+(\d+)/m.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
}

async function measure(name, location, folder) {
  await createOrders(location, 10_000);
  const clients = await addClients(location, 50);
  const env = { PLANNER_HOME: join(folder, `home-${name}`), PLANNER_METRICS_TOKEN: 'benchmark', LOCATION: location };
  const home = await homeOf(env);
  await updateHome(home, (config, tokens) => addWorkspace(home, { profile: 'bench', location }, config, tokens));

  // As it is deployed: the built program, with its log, its metrics and its usual rate limit.
  const log = join(folder, 'serving.log');
  const ours = await start([beside('../dist/main.js'), 'serve', '--profile', 'bench', '--port', '0'], env, log);
  const bare = await start([beside('bare-hono.js')], env, log);
  try {
    const perThousand = async (url, makers) => ((await load(url, clients, makers, oneRun)) / oneRun) * 1000;
    const runs = [];
    // The first warms both up. They take turns, so that a busy moment hits both alike.
    for (let run = 0; run <= 10; run++) {
      const baseline = await perThousand(bare.url, [({ id }) => ({ method: 'GET', path: `/${id}` })]);
      runs.push({ baseline, time: await perThousand(ours.url, deal(mix)), memory: peakMegabytes(ours.pid) });
    }
    const [, ...counted] = runs;
    const [time, baseline] = ['time', 'baseline'].map((key) => median(counted.map((run) => run[key])));
    return [
      { measure: `${name}: 1,000 requests of the mix from 50 clients, against bare Hono`, time, baseline, target: 3 },
      {
        measure: `${name}: the service's peak memory after ten runs, against after one`,
        time: counted.at(-1).memory,
        baseline: counted[0].memory,
        target: 1.1,
        unit: 'MB',
      },
      {
        measure: `${name}: the mix with a change of master data in each 100 requests`,
        time: await perThousand(ours.url, deal(restlessMix)),
        baseline,
      },
    ];
  } finally {
    await Promise.all([ours.stop(), bare.stop()]);
  }
}

/** On SQLite, and also in the first of the empty PostgreSQL databases that PLANNER_BENCH_DATABASES names. */
export async function run(folder) {
  const [postgres] = process.env.PLANNER_BENCH_DATABASES?.split(' ') ?? [];
  if (!postgres) console.error('serving: set PLANNER_BENCH_DATABASES to measure PostgreSQL too.');
  return [
    ...(await measure('SQLite', join(folder, 'serving.sqlite'), folder)),
    ...(postgres ? await measure('PostgreSQL', postgres, folder) : []),
  ];
}
