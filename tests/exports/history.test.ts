import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { expect, test, vi } from 'vitest';
import { recorded } from '../../src/service/exports/history/record.ts';
import { openCompanyCli } from '../support/cli.ts';
import { alter, anOrder, bytesOf, openCompany, refusal } from '../support/company.ts';
import { onBothDatabases, scratchFolder } from '../support/databases.ts';
import { deferred } from '../support/deferred.ts';
import { copies } from '../support/order-copies.ts';
import { csvRows } from './reading.ts';

const megabyte = 2 ** 20;

async function withClock(dialect) {
  let now = new Date('2026-10-01T08:00:00Z');
  const clock = () => now;
  const company = await openCompany({ dialect, clock });
  const { api, database } = company;
  await api.orders.create(anOrder);
  const caller = { id: 1, username: 'admin@example.com' };
  return {
    ...company,
    history: async (filter = {}) => (await api.exports.history(filter)).content,
    wait(seconds) {
      now = new Date(now.getTime() + seconds * 1000);
    },
    /** Any bytes, entered as a printed document is. */
    file: (body) =>
      recorded(
        { name: 'labels.pdf', contentType: 'application/pdf', count: 1, body },
        { type: 'labels', subject: 'Order 1' },
        { caller, now, clock, dialect, writeHistory: database.writeUpkeep },
      ),
  };
}

onBothDatabases((dialect) => {
  test('a completed export is kept for a week, for its maker and for admins', async () => {
    const { api, as, history, wait } = await withClock(dialect);
    const sent = await bytesOf(await as('planner').exports.orders({ type: 'ads', status: 'created' }));
    await bytesOf(await api.recordExports.users({}));
    expect(await api.exports.stats({ type: 5 })).toMatchObject([
      {
        dateExport: '2026-10-01T08:00:00+00:00',
        status: 3,
        nbOrderProcessed: 1,
        error: null,
        link: '/v1/planner/exports/files/1',
        user: 'planner@example.com',
        subject: 'status created',
        size: sent.length,
      },
    ]);
    const seenBy = async (user) => (await as(user).exports.files({})).content.map(({ type }) => type);
    const users = ['admin', 'csr', 'planner', 'coordinator'];
    expect(await Promise.all(users.map(seenBy))).toEqual([['users', 'ads'], ['ads'], ['ads'], []]);
    expect(await refusal(as('coordinator').exports.file({ id: 1 }))).toMatchObject({ code: 'not_found' });
    expect(await refusal(as('csr').exports.file({ id: 2 }))).toMatchObject({ code: 'not_found' });

    wait(7 * 86_400 - 1);
    expect(await bytesOf(await as('csr').exports.file({ id: 1 }))).toEqual(sent);
    wait(1);
    expect(await refusal(api.exports.file({ id: 1 }))).toMatchObject({ code: 'not_found' });
    expect(await history({ type: 'ads' })).toMatchObject([{ status: 3, link: null }]);
    wait(359 * 86_400);
    await bytesOf(await api.recordExports.rooms({}));
    expect(await history()).toMatchObject([{ type: 'rooms' }]);
  });

  test('a file that failed, was abandoned or lost its process is never completed', async () => {
    const { api, database, file, history, wait } = await withClock(dialect);
    await alter(database, 'orders', 1, { details: JSON.stringify({ orderNote: 'x'.repeat(40_000) }) });
    await expect(bytesOf(await api.exports.orders({}))).rejects.toThrow('32,767 characters');
    for await (const _ of file([Buffer.from('all of it')]).body) break;

    const { promise: begun, resolve: begin } = deferred();
    const stuck = file({ [Symbol.asyncIterator]: () => ({ next: () => begun }) }).body[Symbol.asyncIterator]();
    const first = stuck.next();
    const isLatest = (status) => vi.waitFor(async () => expect((await history())[0]).toMatchObject({ id: 3, status }));
    await isLatest(1);
    begin({ value: Buffer.from('half') });
    await first;
    await isLatest(2);
    wait(31);
    const failed = { status: 5, nbOrderProcessed: 0, link: null };
    expect(await history({ status: 'failed' })).toMatchObject([
      { ...failed, error: 'The process that made it was stopped.' },
      { ...failed, error: 'Its download was broken off.' },
      { ...failed, error: expect.stringContaining('Note in row 2') },
    ]);
    await stuck.return();
  });

  test('a large file is not kept, and the oldest copies make room', async () => {
    const { database, file, history, wait } = await withClock(dialect);
    for (const size of [5, 6, 7]) {
      await bytesOf(file([Buffer.alloc(size)]));
      wait(1);
    }
    await alter(database, 'generatedFiles', 2, { size: 200 * megabyte - 7 });
    await bytesOf(file([Buffer.alloc(10 * megabyte), Buffer.alloc(1)]));
    expect((await history()).map(({ status, link }) => [status, link !== null]).join(' ')).toBe(
      '3,false 3,true 3,true 3,false',
    );
    const holding = database.read.selectFrom('generatedFiles').select('id').where('content', 'is not', null);
    expect(await holding.orderBy('id').execute()).toEqual([{ id: 2 }, { id: 3 }]);
  });
});

test('a read-only token may export, and its trial gives ten real rows and leaves no history', async () => {
  const company = await openCompany();
  const { api } = company;
  await api.orders.create(anOrder);
  await copies(30)(company);
  const { token } = await api.tokens.create({ name: 'ci', readOnly: true });
  const ci = (await company.serve()).withToken(token);

  const trial = await ci.exports.orders({ format: 'csv', trial: true });
  expect([trial.count, (await csvRows(trial)).length, (await api.exports.history({})).content]).toEqual([30, 10, []]);
  expect(await csvRows(ci.exports.orders({ format: 'csv' }))).toHaveLength(30);
  expect((await api.exports.history({})).content).toMatchObject([{ status: 3, count: 30 }]);
});

test('an export is not held up by a long write, and is entered after it', async () => {
  const { api, database } = await openCompany();
  await api.orders.create(anOrder);
  const { promise, resolve } = deferred();
  const writing = database.write(() => promise);
  expect(await csvRows(api.exports.orders({ format: 'csv' }))).toHaveLength(1);
  resolve();
  await writing;
  await vi.waitFor(async () => expect((await api.exports.history({})).content).toMatchObject([{ status: 3 }]));
});

test('the commands list an export and save it again, and a dry run leaves nothing', async () => {
  const { api, planner } = await openCompanyCli();
  await api.orders.create(anOrder);
  const [first, second] = ['a.xlsx', 'b.xlsx'].map((name) => join(scratchFolder(), name));
  const none = await planner(['exports', 'orders', '--type', 'sap', '--out', first]);
  expect(none).toMatchObject({ code: 5, stderr: expect.stringContaining('takes only completed orders') });
  await planner(['exports', 'orders', '--out', first, '--dry-run']);
  await planner(['exports', 'orders', '--type', 'syracuse', '--out', first]);
  expect((await planner('exports history --json')).json).toMatchObject([
    { id: 1, typeCode: 1, statusName: 'completed' },
  ]);
  expect((await planner('exports history --type sap --json')).json).toEqual([]);
  expect((await planner('exports files --numbers')).stdout).toBe('1\n');
  await planner(['exports', 'download', '1', '--out', second]);
  expect(readFileSync(second)).toEqual(readFileSync(first));
});

const onSmallDisk = (script, env = {}) =>
  spawnSync('unshare', ['-rm', 'sh', '-c', `mount -t tmpfs -o size=64k none "$DISK" && cd "$DISK" && ${script}`], {
    env: { PATH: process.env.PATH, DISK: tmpdir(), ...env },
    encoding: 'utf8',
  });

test.skipIf(onSmallDisk('true').status !== 0)(
  'a full disk is named, leaves the old file and no half one, and loses nothing on the next try',
  async () => {
    const company = await openCompanyCli();
    await company.api.orders.create(anOrder);
    await copies(600)(company);
    const exporting = '"$NODE" "$BIN" exports orders --out orders.csv';
    const { stdout, stderr } = onSmallDisk(
      `echo old > orders.csv; ${exporting}; echo $? $(ls -A) $(cat orders.csv)
      mount -o remount,size=4m "$DISK"; ${exporting} > /dev/null; echo $? $(ls -A) $(wc -l < orders.csv)`,
      {
        DISK: scratchFolder(),
        NODE: process.execPath,
        BIN: fileURLToPath(new URL('../../bin/planner.js', import.meta.url)),
        PLANNER_HOME: company.home,
      },
    );
    expect(stderr).toContain('Cannot write orders.csv: the disk is full.');
    expect(stdout).toBe('1 orders.csv old\n0 orders.csv 601\n');
    expect((await company.api.exports.history({})).content).toMatchObject([{ status: 3 }, { status: 5 }]);
  },
);
