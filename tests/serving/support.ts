import { once } from 'node:events';
import { connect } from 'node:net';
import { PassThrough } from 'node:stream';
import { onTestFinished, vi } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { httpTransport } from '../../src/api/http-transport.ts';
import { issueToken } from '../../src/service/auth/tokens.ts';
import { listen } from '../../src/service/http/server.ts';
import { startInstance } from '../../src/service/serving/instance.ts';
import { createLog } from '../../src/service/serving/log.ts';
import { openWorkspace } from '../../src/service/workspace/open.ts';

export const until = (check) => vi.waitFor(check, { timeout: 20_000, interval: 5 });

const loopback = { host: '127.0.0.1', port: 0 };

/** A token of that user. The super admin has the id 1. */
export function tokenOf(database, userId = 1) {
  return database.write((tx) => issueToken(tx, userId, new Date(), new Date('2100-01-01')));
}

export function clientOf(url, token, options = {}) {
  const transport = httpTransport({ url, token: async () => token, env: { PLANNER_RETRIES: '0' }, ...options });
  onTestFinished(() => transport.close());
  return createApi(transport.send);
}

/** A bare request, on a connection that is not kept. */
export function ask(url, { token = undefined, headers = {}, ...more } = {}) {
  const authorization = token && { authorization: `Bearer ${token}` };
  return fetch(url, { headers: { connection: 'close', ...authorization, ...headers }, ...more });
}

/** Connections of its own to a database, as another process has. */
export async function openAgain(location) {
  const database = await openWorkspace(location);
  onTestFinished(() => database.close());
  return database;
}

/** A socket for a service, without the background work. */
export async function openSocket(service, options = {}) {
  const server = await listen(service, { ...loopback, logFailure() {}, ...options });
  onTestFinished(() => server.close());
  return server;
}

/** All that `planner serve` runs. `logged` gives the lines of its log so far. */
export async function openInstance(location, { secrets = [], ...options } = {}) {
  const database = await openAgain(location);
  let text = '';
  const stream = new PassThrough().on('data', (chunk) => {
    text += chunk;
  });
  const instance = await startInstance(database, { ...loopback, log: createLog(stream, 'info', secrets), ...options });
  onTestFinished(instance.stop);
  const logged = () => text.match(/.+/g)?.map((line) => JSON.parse(line)) ?? [];
  return { ...instance, logged };
}

/** A client that sends this text and no more. `answer` is all that it has read when the service hangs up. */
export async function rawClient(url, text) {
  const socket = connect(Number(new URL(url).port), '127.0.0.1').on('error', () => undefined);
  onTestFinished(() => void socket.destroy());
  await once(socket, 'connect');
  socket.write(text);
  function answer() {
    const chunks = [];
    socket.on('data', (chunk) => chunks.push(chunk));
    return new Promise((resolve) => socket.on('close', () => resolve(Buffer.concat(chunks).toString())));
  }
  return { socket, answer };
}

export function head(line, token, ...headers) {
  return [`${line} HTTP/1.1`, 'host: planner', `x-token-access: ${token}`, ...headers, '', ''].join('\r\n');
}
