import crypto from 'node:crypto';
import { syncBuiltinESMExports } from 'node:module';
import { PassThrough } from 'node:stream';
import { stripVTControlCharacters } from 'node:util';
import { onTestFinished, vi } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { runCli } from '../../src/commands/kit/program.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { openCompanyCli, wordsOf } from '../support/cli.ts';

export const password = 'Apple-2026';
export const eva = { username: 'eva@example.com', firstname: 'Eva', lastname: 'Łąka', role: 'admin' };

/** Counts the hashes. While `gate` is a promise, they wait for it. */
function watchedHashes() {
  const real = crypto.scrypt;
  const hashes = { started: 0, running: 0, mostAtOnce: 0, gate: undefined };
  crypto.scrypt = async (secret, salt, length, cost, done) => {
    hashes.started++;
    hashes.mostAtOnce = Math.max(hashes.mostAtOnce, ++hashes.running);
    await hashes.gate;
    real(secret, salt, length, cost, (...result) => {
      hashes.running--;
      done(...result);
    });
  };
  syncBuiltinESMExports();
  onTestFinished(() => {
    crypto.scrypt = real;
    syncBuiltinESMExports();
  });
  return hashes;
}

/** The test company and Eva, an admin with a password. `wait` moves the service's clock. */
export async function withEva(dialect = 'sqlite', start = new Date('2026-09-14T08:00:00Z')) {
  const hashes = watchedHashes();
  let now = start;
  const company = await openCompanyCli({ dialect, clock: () => now });
  const { id } = await company.api.users.create({ ...eva, newPassword: password });
  const holding = (token?, options?) =>
    createApi(inProcessTransport(company.service, { kind: 'token', token }), options);
  const signIn = (more?) => holding().auth.signIn({ username: eva.username, password, ...more });
  const mails = () => company.database.read.selectFrom('mail').selectAll().orderBy('id').execute();
  return {
    ...company,
    id,
    hashes,
    holding,
    signIn,
    mails,
    wait({ days = 0, minutes = 0 }) {
      now = new Date(now.getTime() + (days * 1440 + minutes) * 60_000);
    },
    works: ({ token }) => outcome(holding(token).auth.myAccount()).then((result) => result === 'ok'),
    /** What the last mail's recipient would read. */
    lastCode: async () => /\w{5}(-\w{5}){3}/.exec((await mails()).at(-1).secretText)[0],
  };
}

/** "ok", or the finest code of the refusal. */
export function outcome(call) {
  return call.then(
    () => 'ok',
    (error) => error.errorCode ?? error.code,
  );
}

export async function inARow(count, call) {
  const outcomes = [];
  for (let index = 0; index < count; index++) outcomes.push(await outcome(call(index)));
  return outcomes;
}

/** Runs a command on a terminal. Each step waits for some text to be drawn, and then types. */
export async function typing(home, line, steps) {
  const terminal = () => Object.assign(new PassThrough({ encoding: 'utf8' }), { isTTY: true, columns: 200 });
  const [stdin, screen] = [terminal(), terminal()];
  // Each prompt ends the stream that it drew on, which a real terminal ignores.
  screen.end = () => screen;
  let drawn = '';
  screen.on('data', (chunk) => {
    drawn += stripVTControlCharacters(chunk);
  });
  const env = { PLANNER_HOME: home, NO_COLOR: '1' };
  const running = runCli(wordsOf(line), { stdin, stdout: screen, stderr: screen, env });
  let seen = 0;
  for (const [text, keys] of steps) {
    await vi.waitFor(
      () => {
        if (!drawn.includes(text, seen)) throw new Error(`Waited for "${text}" after: ${drawn}`);
      },
      { interval: 5, timeout: 20_000 },
    );
    seen = drawn.length;
    stdin.write(keys);
  }
  const code = await running;
  await new Promise((resolve) => setImmediate(resolve));
  return { code, drawn };
}
