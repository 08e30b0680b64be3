import { join } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { runCli } from '../../src/commands/kit/program.ts';
import { addWorkspace } from '../../src/profiles/databases.ts';
import { homeOf } from '../../src/profiles/home.ts';
import { updateHome } from '../../src/profiles/update.ts';
import { openCompany } from './company.ts';
import { scratchFolder } from './databases.ts';

/** Splits a command line as a shell would, as far as quotes go. */
export function wordsOf(line) {
  return Array.isArray(line)
    ? line
    : [...line.matchAll(/"([^"]*)"|'([^']*)'|(\S+)/g)].map((match) => match[1] ?? match[2] ?? match[3]);
}

function collector(columns) {
  const stream = Object.assign(
    new PassThrough({ encoding: 'utf8' }),
    { text: '' },
    columns && { isTTY: true, columns },
  );
  return stream.on('data', (chunk) => {
    stream.text += chunk;
  });
}

/**
 * The command line in an empty home, run in this process: `await planner('orders list --json')`.
 * With `columns`, stdout is a terminal of that width. `json` is stdout parsed, and `error` is stderr's last line parsed.
 */
export function openCli(baseEnv = {}) {
  const home = join(scratchFolder(), 'home');
  async function planner(line, { stdin = '', env = {}, columns = 0 } = {}) {
    const [stdout, stderr] = [collector(columns), collector(0)];
    const code = await runCli(wordsOf(line), {
      stdin: Readable.from([Buffer.from(stdin)]),
      stdout,
      stderr,
      env: { PLANNER_HOME: home, NO_COLOR: '1', PLANNER_RETRIES: '0', ...baseEnv, ...env },
      untilStopped: () => Promise.resolve(),
    });
    await new Promise((resolve) => setImmediate(resolve));
    return {
      code,
      stdout: stdout.text,
      stderr: stderr.text,
      get json() {
        if (!stdout.text) throw new Error(`Nothing on stdout. Exit ${code}, and on stderr: ${stderr.text}`);
        return JSON.parse(stdout.text);
      },
      get error() {
        return JSON.parse(stderr.text.trimEnd().split('\n').at(-1)).error;
      },
    };
  }
  return { planner, home };
}

/** `openCompany`, and a command line whose current profile is that company. */
export async function openCompanyCli(options = {}) {
  const company = await openCompany(options);
  const cli = openCli();
  const home = await homeOf({ PLANNER_HOME: cli.home });
  await updateHome(home, (config, credentials) => {
    addWorkspace(home, { kind: 'embedded', profile: 'local', location: company.location }, config, credentials);
    config.current = 'local';
  });
  return { ...company, ...cli };
}
