import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const beside = (path) => fileURLToPath(new URL(path, import.meta.url));
export const bin = beside('../bin/planner.js');

/** One process of Node, from its start to its exit. */
export function measured(args, { env, input } = {}) {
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

export function compared(measure, own, other, target, megabytes) {
  return [
    { measure, time: own.time, baseline: other.time, target },
    { measure: 'The same in CPU time', time: own.cpu, baseline: other.cpu, target },
    { measure: 'Its peak memory, against the limit', time: own.megabytes, baseline: megabytes, target: 1, unit: 'MB' },
  ];
}
