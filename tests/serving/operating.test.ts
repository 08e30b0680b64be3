import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { validateHeaderValue } from 'node:http';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test, vi } from 'vitest';
import { dispositionOf, nameInDisposition } from '../../src/api/disposition.ts';
import { createScrubber } from '../../src/domain/secrets.ts';
import { readCertificate } from '../../src/service/http/tls.ts';
import { secretsIn } from '../../src/service/serving/secrets.ts';
import { makeWorkFolder } from '../../src/service/work-folders.ts';
import { openCompanyCli } from '../support/cli.ts';
import { anOrder, openCompany, refusal } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { openAuthority } from '../support/network.ts';
import { ask, clientOf, openInstance, openSocket, tokenOf, until } from './support.ts';

const code = 'ABCDE-23456-FGHJK-789LM';

test('the log has each request under its id, the cause of a failure, and no secret', async () => {
  const { database, location } = await openCompany();
  const { url, logged } = await openInstance(location, { secrets: ['hunter2'] });
  const token = await tokenOf(database);
  const idOf = async (path, id, more = {}) =>
    (await ask(url + path, { ...more, headers: { 'x-request-id': id } })).headers.get('x-request-id');

  expect(await idOf('/v1/planner/customers/1', 'ci-run.7', { token })).toBe('ci-run.7');
  for (const id of ['a b"}', 'x'.repeat(65)]) expect(await idOf('/health', id)).toMatch(/^[\da-f-]{36}$/);
  await idOf('/v1/planner/orders/1/attachments/1?token=mistyped', token);
  await idOf(`/v1/planner/orders/${token}`, code);
  await idOf('/Apple-2026', 'lost');
  await idOf('/my/resetPassword', 'reset', {
    method: 'POST',
    body: JSON.stringify({ code, newPassword: 'Apple-2026' }),
  });
  await database.write((tx) => tx.updateTable('countries').set({ flags: 'hunter2' }).execute());
  const { hint } = await refusal(clientOf(url, token).orders.create(anOrder));

  await until(() => expect(logged()).toHaveLength(7));
  const { requestId, error } = logged().find(({ msg }) => msg === 'failure');
  expect([hint, error]).toEqual([expect.stringContaining(`request ${requestId}`), expect.stringContaining('[hidden]')]);
  expect([logged()[0], logged().at(-1)]).toMatchObject([
    { level: 'info', requestId: 'ci-run.7', path: '/v1/planner/customers/1', status: 200, user: 'admin@example.com' },
    { level: 'error', requestId, method: 'POST', status: 500 },
  ]);
  for (const secret of [token, code, 'mistyped', 'Apple-2026', 'hunter2'])
    expect(JSON.stringify(logged())).not.toContain(secret);
});

test("a database's password is hidden, however its URL holds it", () => {
  const scrub = createScrubber(secretsIn('postgres://ops:p%40ss@db/planner?sslmode=require&password=s%2Fcond'));
  expect(scrub('p@ss, p%40ss, s/cond, smtp://ana:other@mail:25/ and http://db:80/')).toBe(
    '[hidden], [hidden], [hidden], smtp://ana:[hidden]@mail:25/ and http://db:80/',
  );
});

test("metrics need their own token, count by route and not by path, and show the outbox's backlog", async () => {
  const { api, database, location } = await openCompany();
  await api.auth.requestReset({ username: 'csr@example.com' });
  const token = await tokenOf(database);
  const { url } = await openInstance(location, { metricsToken: 'scraper' });
  for (const path of ['customers/1', 'customers/2', 'customers/999', 'one', 'two'])
    await ask(`${url}/v1/planner/${path}`, { token });
  for (const wrong of [undefined, token]) expect((await ask(`${url}/metrics`, { token: wrong })).status).toBe(401);

  await until(async () => {
    const text = await (await ask(`${url}/metrics`, { token: 'scraper' })).text();
    expect(text.split('\n')).toEqual(
      expect.arrayContaining([
        'planner_http_requests_total{method="GET",route="/v1/planner/customers/{id}",status="200"} 2',
        'planner_http_requests_total{method="other",route="other",status="404"} 2',
        'planner_http_request_duration_seconds_count{method="GET",route="/v1/planner/customers/{id}"} 3',
        'planner_runs{kind="mail",state="held"} 1',
        'planner_ready 1',
      ]),
    );
  });
  const without = await openInstance(location);
  expect((await ask(`${without.url}/metrics`, { token: '' })).status).toBe(404);
});

test('it serves HTTPS, and refuses to start with a certificate that cannot work', async () => {
  const { planner, service } = await openCompanyCli({ empty: true });
  const authority = openAuthority();
  const [cert, key] = Object.entries(authority.issue())
    .sort()
    .map(([name, text]) => {
      const path = join(scratchFolder(), name);
      writeFileSync(path, text);
      return path;
    });
  const { url } = await openSocket(service, { tls: await readCertificate(cert, key) });
  expect(await clientOf(url, '', { ca: authority.ca }).health.ready()).toEqual({ status: 'ready' });
  const serve = (flags) => planner(`serve --port 0 ${flags}`);
  const { stdout, stderr } = await serve(`--tls-cert ${cert} --tls-key ${key}`);
  expect(stdout).toMatch(/^Listening on https:\/\/127\.0\.0\.1:\d+\n$/);
  expect(stderr.match(/.+/g).map((line) => JSON.parse(line).msg)).toMatchObject({ 0: 'Started.', 2: 'Stopped.' });

  for (const [flags, exit, message] of [
    [`--tls-cert ${cert}`, 2, 'both --tls-cert and --tls-key'],
    [`--tls-cert ${key} --tls-key ${key}`, 3, 'holds no certificate'],
    [`--tls-cert ${cert} --tls-key ${cert}`, 3, 'holds no private key'],
    [`--tls-cert ${authority.caFile} --tls-key ${key}`, 3, 'do not make a usable pair'],
    [`--tls-cert ${cert} --tls-key ${key}.lost`, 3, 'no such file'],
  ]) {
    expect(await serve(flags)).toMatchObject({ code: exit, stderr: expect.stringContaining(message) });
  }
});

test("a start removes a killed process's uploads, and leaves those of a living one", async () => {
  const { planner } = await openCompanyCli({ empty: true });
  vi.stubEnv('TMPDIR', scratchFolder());
  onTestFinished(() => void vi.unstubAllEnvs());
  const own = await makeWorkFolder();
  const others = [spawnSync('true').pid, process.ppid].map((pid) => own.replace(/\d+(-\w+)$/, `${pid}$1`));
  for (const folder of others) mkdirSync(join(folder, 'upload'), { recursive: true });
  await planner('serve --port 0');
  expect([own, ...others].map((folder) => existsSync(folder))).toEqual([true, false, true]);
});

test("any file's name makes a safe header, and comes back as a name without a path", () => {
  expect(dispositionOf('orders.xlsx')).toBe('attachment; filename="orders.xlsx"');
  expect(dispositionOf('Łąka "山".pdf')).toBe(
    `attachment; filename="__ka ___.pdf"; filename*=UTF-8''%C5%81%C4%85ka%20%22%E5%B1%B1%22.pdf`,
  );
  const through = (name) => nameInDisposition(dispositionOf(name));
  const names = ["Łąka's; 100% 🍎.pdf", '../a\r\nb\\c', '..', `${'é'.repeat(900)}.csv`];
  expect(names.map(through)).toEqual([names[0], '.._a__b_c', 'download', `${'é'.repeat(196)}.csv`]);
  const anyName = fc.oneof(fc.string({ unit: 'binary' }), fc.string(), fc.constant('\ud800'));
  const isSafe = fc.property(anyName, (name) => {
    validateHeaderValue('content-disposition', dispositionOf(name));
    expect(through(name)).toMatch(/^[^/\\\p{Cc}]+$/u);
  });
  fc.assert(isSafe, { seed: 1 });
});
