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
    const place = { PATH: process.env.PATH, PLANNER_URL: JSON.parse(line).url };
    const token = { PLANNER_TOKEN: String(node([bin, 'tokens', 'create', 'bench'], { ...place, ...login })).trim() };
    // With --fail-on-skip, a run that left a check out ends the benchmark.
    const smoke = (credentials) => () => node([bin, 'smoke', '--fail-on-skip'], { ...place, ...credentials });
    const [baseline, ...times] = await medians([() => node(['-e', '0'], place), smoke(token), smoke(login)], 11);
    return ['a token', 'a password'].map((way, index) => ({
      measure: `A whole read-only \`planner smoke\` with ${way}, against \`node -e 0\``,
      time: times[index],
      baseline,
      target: 25,
    }));
  } finally {
    service.kill();
    await ended;
  }
}
