import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { httpTransport } from '../../src/api/http-transport.ts';
import { progressText } from '../../src/domain/imports/progress.ts';
import { listen } from '../../src/service/http/server.ts';
import { RunBoard } from '../../src/service/runs/board.ts';
import { startDispatcher } from '../../src/service/runs/dispatcher.ts';
import { createService } from '../../src/service/service.ts';
import { openCompanyCli } from '../support/cli.ts';
import { openCompany, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { writeWorkbook } from '../support/workbook.ts';
import { fileOf } from './importing.ts';
import { citiesOf, holdLock, kna1Of, namesHolding, until } from './long-work.ts';

/** A service that leaves imports to a dispatcher, which starts only when it is told to. */
async function openService(dialect) {
  const company = await openCompanyCli({ dialect, empty: true });
  const { database } = company;
  const board = new RunBoard();
  const server = await listen(createService(database, { board }), { host: '127.0.0.1', port: 0, logFailure() {} });
  const token = await (await company.serve()).tokenOf('admin');
  const transport = httpTransport({ url: server.url, token: async () => token, env: { PLANNER_RETRIES: '0' } });
  onTestFinished(async () => {
    board.closing.abort();
    await transport.close();
    await server.close();
  });
  async function dispatch() {
    const { stop } = await startDispatcher(database, { board, warn() {} });
    onTestFinished(stop);
  }
  return { ...company, board, dispatch, url: server.url, token, remote: createApi(transport.send) };
}

const customers = (api, file, options = {}) =>
  api.imports.customersAndRooms({ partial: true }, { files: [file], ...options });

onBothDatabases((dialect) => {
  test('an accepted import is listed, is left alone by an embedded edit, and is done by the dispatcher', async () => {
    const { remote, planner, database, dispatch } = await openService(dialect);
    const notices = [];
    const answer = customers(remote, kna1Of(250), { notify: (notice) => notices.push(notice) });
    await until(() => expect(notices[0]).toEqual({ kind: 'accepted', id: 1 }));

    expect((await planner('seasons create --name Next')).code).toBe(0);
    expect((await planner('imports list --json')).json).toMatchObject([
      { id: 1, status: 'running', committed: false, files: [{ fileName: 'kna1-cust data.csv' }] },
    ]);
    expect((await planner('imports report 1')).stdout).toBe('Import 1 of customers is running.\n');
    expect((await planner('imports undo 1')).stderr).toContain('it is still running');

    await dispatch();
    expect(await answer).toMatchObject({ id: 1, status: 'committed', created: 250 });
    expect(await citiesOf(database)).toEqual({ Lana: 250 });
    await until(async () => expect(await database.read.selectFrom('importFiles').select('id').execute()).toEqual([]));
  });

  test('writes that must wait say so, however many they are, and reads go on', async () => {
    const company = await openCompany({ dialect });
    const remote = await (await company.serve()).as('admin');
    const release = await holdLock(company.database);
    const told = new Set();
    const writes = Array.from({ length: 12 }, (_, index) =>
      (index % 2 ? remote : company.api).seasons
        .create({ name: index === 1 ? 'CURRENT' : `Season ${index}` }, { notify: () => told.add(index) })
        .then(
          () => 'made',
          ({ code }) => code,
        ),
    );
    await until(() => expect(told.size).toBe(12));
    expect((await remote.customers.find({ reference: '200101' })).number).toBe('200101');
    await release();
    expect(await Promise.all(writes)).toEqual(['made', 'invalid', ...Array(10).fill('made')]);
  });
});

test("through a thread, the spec's route answers with the report, a dry run keeps nothing, and a bad file fails", async () => {
  const { remote, url, token, dispatch } = await openService('sqlite');
  await dispatch();
  const body = new FormData();
  body.append('file', new Blob(['WERKS,NAME1,LAND1\n1,Nowhere,ZZ\n']), 'plants.xlsx');
  const headers = { 'x-token-access': token };
  const answer = await fetch(`${url}/v1/planner/import/upload/providers`, { method: 'POST', headers, body });
  expect([answer.status, await answer.json()]).toMatchObject([422, { report: { id: 1, rows: [{ rowIndex: 2 }] } }]);

  expect(await customers(remote, kna1Of(2), { dryRun: true })).toMatchObject({ id: null, created: 2 });
  expect((await refusal(customers(remote, fileOf('other.csv', ['A'])))).message).toContain('Incorrect file name');
  expect(await refusal(customers(remote, fileOf('kna1-cust data.csv', ['A,B', '1,2'])))).toMatchObject({
    code: 'invalid',
    message: expect.stringContaining('lacks the columns'),
  });
  expect((await remote.imports.page()).content.map(({ status }) => status)).toEqual(['failed', 'refused']);
});

test('an import that its service must give up is interrupted, and writes nothing', async () => {
  const { remote, api, board, database, dispatch } = await openService('sqlite');
  const answer = refusal(customers(remote, kna1Of(5), { notify: () => board.closing.abort() }));
  expect((await answer).code).toBe('unreachable');
  await dispatch();
  await until(async () => expect((await api.imports.report({ id: 1 })).status).toBe('interrupted'));
  expect(await citiesOf(database)).toEqual({});
});

test('a file is read and checked before the lock is taken, and the search finds what it brought', async () => {
  const { api, database } = await openCompany({ empty: true });
  const file = fileOf('kna1-cust data.xlsx', '');
  const lines = readFileSync(kna1Of(120).path, 'utf8').trim().split('\n');
  await writeWorkbook(
    file.path,
    lines.map((line) => line.split(',')),
  );
  const release = await holdLock(database);
  expect((await refusal(customers(api, fileOf(file.name, ['A,B', '1,2'])))).code).toBe('invalid');

  const notices = [];
  const answer = customers(api, file, { notify: (notice) => notices.push(notice) });
  await until(() =>
    expect(notices.at(-1)).toMatchObject({ progress: { step: `Reading ${file.name}`, rows: 120, total: 120 } }),
  );
  await release();
  await answer;
  expect(notices.at(-1).progress).toMatchObject({ step: 'Comparing and writing', rows: 120, total: 120 });

  const byHand = {
    name: 'Later',
    nameKey: '',
    searchKey: 'grower 117',
    countryCode: 'IT',
    region: 1,
    type: 3,
    enabled: 1,
  };
  await database.write((tx) => tx.insertInto('customers').values(byHand).execute());
  expect(await namesHolding(database, 'ower 117')).toEqual(['Grower 117', 'Later']);
});

test.each([
  [{ rows: 0, total: 0, seconds: 0 }, 'Writing'],
  [{ rows: 30_000, total: 100_000, seconds: 2 }, 'Writing: 30,000 of 100,000 rows, 15,000 rows/s, 5 s left'],
  [{ rows: 1000, total: 61_000, seconds: 4 }, 'Writing: 1,000 of 61,000 rows, 250 rows/s, 4 min left'],
  [{ rows: 10, total: 10, seconds: 1 }, 'Writing: 10 of 10 rows, 10 rows/s, finishing'],
])('progress %o reads "%s"', (progress, text) => {
  expect(progressText({ step: 'Writing', ...progress })).toBe(text);
});
