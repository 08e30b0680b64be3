import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { bin } from './processes.js';
import { medians } from './timing.js';

const login = { PLANNER_USERNAME: 'superadmin@demo.example', PLANNER_PASSWORD: 'Only-for-this-bench-7' };

export async function run(folder) {
  const home = { PATH: process.env.PATH, PLANNER_HOME: join(folder, 'smoke') };
  const node = (args, env, input) => execFileSync(process.execPath, args, { env, input, stdio: 'pipe' });
  node([bin, 'demo'], home);
  node([bin, 'recover', login.PLANNER_USERNAME, '--password-stdin'], home, login.PLANNER_PASSWORD);
  const service = spawn(process.execPath, [bin, 'serve', '--port', '0', '--json'], {
    env: home,
    stdio: ['ignore', 'pipe', 'ignore'],
  });
  const ended = once(service, 'exit');
  try {
    const [line] = await Promise.race([once(service.stdout, 'data'), ended]);
    const env = { PATH: process.env.PATH, PLANNER_URL: JSON.parse(line).url, ...login };
    // With --fail-on-skip, a run that left a check out ends the benchmark.
    const [baseline, time] = await medians(
      [() => node(['-e', '0'], env), () => node([bin, 'smoke', '--fail-on-skip'], env)],
      11,
    );
    return [{ measure: 'A whole read-only `planner smoke`, against `node -e 0`', time, baseline, target: 25 }];
  } finally {
    service.kill();
    await ended;
  }
}
