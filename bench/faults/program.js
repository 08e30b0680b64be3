import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const main = fileURLToPath(new URL('../../dist/main.js', import.meta.url));

/** The built program in that home. It gets none of the caller's variables, so it reaches none of their workspaces. */
export function programIn(home, variables = {}) {
  const env = { PATH: process.env.PATH, PLANNER_HOME: home, ...variables };

  const attempt = (...args) =>
    new Promise((resolve) => {
      const done = (error, stdout, stderr) =>
        resolve({ code: error ? (error.code ?? error.signal) : 0, stdout, stderr });
      execFile(process.execPath, [main, ...args.map(String)], { env }, done).stdin.end();
    });

  async function json(...args) {
    const { code, stdout, stderr } = await attempt(...args, '--json');
    if (code !== 0) throw new Error(`planner ${args.join(' ')} ended with ${code}: ${stderr}`);
    return JSON.parse(stdout);
  }

  async function serve(atEnd) {
    const child = spawn(process.execPath, [main, 'serve', '--port', '0'], { env, stdio: ['ignore', 'pipe', 'ignore'] });
    const ended = once(child, 'exit');
    const kill = () => child.kill('SIGKILL') && ended;
    atEnd(kill);
    const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), ended]);
    const [url] = /http\S+/.exec(line) ?? [];
    if (!url) throw new Error(`planner serve ended with ${line}.`);
    return { url, kill, isAlive: () => child.exitCode === null && child.signalCode === null };
  }

  return { attempt, json, serve };
}
