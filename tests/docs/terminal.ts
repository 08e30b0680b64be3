import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { onTestFinished, vi } from 'vitest';
import { addWorkspace } from '../../src/profiles/databases.ts';
import { homeOf } from '../../src/profiles/home.ts';
import { updateHome } from '../../src/profiles/update.ts';
import { demoPlan } from '../../src/service/demo/plan.ts';
import { createWorkspace } from '../../src/service/workspace/create.ts';
import { openCli } from '../support/cli.ts';
import { scratchFolder } from '../support/databases.ts';
import { copyOf } from '../support/templates.ts';
import { checkout } from './manual.ts';

/** The demo has the same orders on any day, but how many of them lie in "last month" differs. */
const today = new Date('2026-09-16T10:00:00Z');

/** `planner` hands its input, home and arguments to this process, which is quicker than starting one. */
const prelude = `
set -eo pipefail
PASSWORD='Try-it-0ut!' SMTP_PASSWORD=secret
planner() {
  local input code
  IFS= read -r -d '' input || true
  printf '%s\\0' "$input" "$PLANNER_HOME" "$@" > "$CALL"
  echo >&3
  read -r code <&3
  cat "$CALL"
  return "$code"
}
`;

/** A line that ends in `# exit 8` must exit so. Any other must exit with 0. */
const withExits = (script) => script.replace(/^(.*?) +# exit (\d+)\b.*$/gm, '$1 && exit 1; [ $? = $2 ]');

async function demoHome(folder) {
  const location = await copyOf('sqlite', 'manual', (file) =>
    createWorkspace(file, demoPlan({ orders: 400, seed: 1 }, today)),
  );
  const home = await homeOf({ PLANNER_HOME: folder });
  await updateHome(home, (config, credentials) => {
    addWorkspace(home, { kind: 'embedded', profile: 'demo', location }, config, credentials);
    config.current = 'demo';
  });
}

/** Runs `script` in bash, on a fresh demo and in an empty folder but for `fixtures`. Answers the exit code and a log. */
export async function runOnDemo(script) {
  const { planner, home } = openCli();
  const [folder, before] = [scratchFolder(), process.cwd()];
  vi.useFakeTimers({ toFake: ['Date'], now: today, shouldAdvanceTime: true });
  process.chdir(folder);
  try {
    await demoHome(home);
    symlinkSync(join(checkout, 'fixtures'), 'fixtures');
    const call = join(folder, '.call');
    const bash = spawn('bash', ['-c', prelude + withExits(script)], {
      env: { PATH: process.env.PATH, HOME: folder, TMPDIR: folder, PLANNER_HOME: home, CALL: call },
      stdio: ['ignore', 'ignore', 'pipe', 'pipe'],
    });
    onTestFinished(() => void bash.kill());
    const [ended, complaints] = [once(bash, 'exit'), text(bash.stderr)];
    let log = '';
    for await (const _ of createInterface(bash.stdio[3])) {
      const [stdin, PLANNER_HOME, ...words] = readFileSync(call, 'utf8').split('\0').slice(0, -1);
      const { code, stdout, stderr } = await planner(words, { stdin, env: { PLANNER_HOME } });
      log += `$ planner ${words.join(' ')}\n${code === 0 ? '' : `${stderr}exit ${code}\n`}`;
      writeFileSync(call, stdout);
      bash.stdio[3].write(`${code}\n`);
    }
    return { code: (await ended)[0], log: log + (await complaints) };
  } finally {
    process.chdir(before);
    vi.useRealTimers();
  }
}
