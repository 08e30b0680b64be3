import { once } from 'node:events';
import { appendFileSync, truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import busboy from 'busboy';
import { expect, onTestFinished, test } from 'vitest';
import { openLine } from '../../src/api/http/line.ts';
import { networkError } from '../../src/api/network-errors.ts';
import { bytesOf, refusal } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { openServer } from '../support/network.ts';
import { answerOk, clientOf } from './support.ts';

const asFile = { 'x-record-count': 1 };

function fileOf(name, content) {
  const path = join(scratchFolder(), 'upload');
  writeFileSync(path, content);
  return { name, path };
}

test('a download that falls silent ends at the time-out, and one whose reader lags does not', async () => {
  const large = Buffer.alloc(8_000_000, 'x');
  const answers = [(response) => response.end(large), (response) => response.write('half')];
  const { url } = await openServer((_, response) => answers.shift()(response.writeHead(200, asFile)));
  const line = openLine(new URL(url), undefined, { timeout: 60_000 });
  onTestFinished(line.close);
  const ask = () => line.request({ method: 'GET', path: '/', headers: {}, headersTimeout: 60_000, bodyTimeout: 500 });
  const [unread, silent] = [await ask(), await ask()];
  expect(networkError(await refusal(bytesOf(silent)), url).message).toContain('did not answer in time');
  expect((await bytesOf(unread)).equals(large)).toBe(true);
});

test('a download that was cut before it is read fails as cut, and so does what runs when the client closes', async () => {
  const sockets = [];
  const { url } = await openServer(({ socket }, response) => {
    sockets.push(socket);
    response.writeHead(200, asFile).write('half');
  });
  const { api, close } = clientOf(url);
  const cut = await api.exports.orders({});
  await once(sockets[0].destroy(), 'close');
  const running = await api.exports.orders({});
  expect((await refusal(bytesOf(cut))).message).toContain('the connection was cut');
  await close();
  for (const call of [() => bytesOf(running), api.info.get]) expect((await refusal(call())).code).toBe('unreachable');
});

test('requests share a connection, and files arrive whole and named, with their length told ahead', async () => {
  const [sockets, received, lengths] = [new Set(), [], []];
  const { url } = await openServer(async (asked, response) => {
    sockets.add(asked.socket);
    if (asked.method === 'GET') return answerOk(asked, response);
    const body = await buffer(asked);
    lengths.push(Number(asked.headers['content-length']) - body.length);
    const parser = busboy({ headers: asked.headers, defParamCharset: 'utf8' });
    parser.on('file', (_, content, { filename }) => received.push(buffer(content).then((all) => [filename, all])));
    parser.on('close', () => answerOk(asked, response)).end(body);
  });
  const { api } = clientOf(url);
  const bytes = Buffer.from(Array.from({ length: 300_000 }, (_, index) => index % 251));
  await api.info.get();
  await api.imports.providers({}, { files: [fileOf('見本 "a"\r\nb.csv', bytes), fileOf('empty.csv', '')] });
  const [first, second] = await Promise.all(received);
  expect([first[0], first[1].equals(bytes), second]).toEqual([
    '見本 %22a%22%0D%0Ab.csv',
    true,
    ['empty.csv', Buffer.alloc(0)],
  ]);
  expect([sockets.size, lengths]).toEqual([1, [0]]);
});

test('an upload ends when it is refused early, and fails when its file changes on the way', async () => {
  const file = fileOf('large.csv', '');
  truncateSync(file.path, 40_000_000);
  const answers = [
    (_, response) => response.writeHead(403).end(),
    (asked) => {
      appendFileSync(file.path, 'more');
      asked.resume();
    },
  ];
  const { url } = await openServer((asked, response) => answers.shift()(asked, response));
  const upload = () => refusal(clientOf(url).api.imports.providers({}, { files: [file] }));
  expect([(await upload()).code, (await upload()).code]).toEqual(['forbidden', 'unreachable']);
});
