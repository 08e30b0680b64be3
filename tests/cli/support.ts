import { spawn } from 'node:child_process';
import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';
import { openCompanyCli, wordsOf } from '../support/cli.ts';
import { anOrder } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';

export const password = 'Correct-Horse-9!';

const bin = fileURLToPath(new URL('../../bin/planner.js', import.meta.url));

/** The test company with that many orders, numbered from 100001. */
export async function withOrders(count, order = {}) {
  const company = await openCompanyCli();
  for (let made = 0; made < count; made++) await company.api.orders.create({ ...anOrder, ...order });
  return company;
}

/** The built program in an empty home, as a process of its own. */
export function openProgram(baseEnv = {}) {
  const home = join(scratchFolder(), 'home');
  function start(line, { env = {}, cwd = undefined } = {}) {
    const child = spawn(process.execPath, [bin, ...wordsOf(line)], {
      cwd,
      env: { PLANNER_HOME: home, ...baseEnv, ...env },
    });
    onTestFinished(() => void child.kill('SIGKILL'));
    return Object.assign(child, { ended: once(child, 'exit').then(([code]) => code) });
  }
  async function planner(line, { stdin = '', ...options } = {}) {
    const child = start(line, options);
    child.stdin.on('error', () => undefined).end(stdin);
    const [stdout, stderr, code] = await Promise.all([text(child.stdout), text(child.stderr), child.ended]);
    return { code, stdout, stderr };
  }
  return { home, start, planner };
}

/** A server on loopback that is not planner's. `requests` holds what it was sent. */
export async function standIn(answer = (_request, response) => response.writeHead(401).end()) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ authorization: request.headers.authorization, body: await text(request) });
    answer(request, response);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const close = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(close);
  return { url: `http://127.0.0.1:${server.address().port}`, requests, close };
}

/** A digest of each file of a folder, by name. */
export function filesOf(folder) {
  const digest = (name) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  return Object.fromEntries(readdirSync(folder).map((name) => [name, digest(name)]));
}

export const linesOf = (output) => output.split(/\r?\n/).filter(Boolean);
