import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { openCompany, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { fileOf, openWorkspace } from './importing.ts';

const rooms = (...lines) => ({ files: [fileOf('rooms.csv', ['Ship to,Room name,Volume', ...lines])] });

onBothDatabases((dialect) => {
  test('every import but a dry run is kept with its whole report, and one that is written is mailed', async () => {
    const { api, load } = await openWorkspace({ dialect, empty: true });
    const plants = ['WERKS,NAME1,LAND1', '1,Good,IT', ...Array.from({ length: 1200 }, (_, n) => `${n + 2},,IT`)];
    await load({ plants }, { dryRun: true });
    const refused = await load({ plants });
    const written = await load({ plants }, { skipInvalid: true });
    expect(refused.rows).toHaveLength(1200);
    for (const report of [refused, written]) expect(await api.imports.report({ id: report.id })).toEqual(report);
    expect((await api.imports.page()).content).toMatchObject([
      { id: 2, status: 'committed', user: 'admin@example.com', created: 1, rejected: 1200 },
      { id: 1, status: 'refused', committed: false },
    ]);
    expect((await refusal(api.imports.undo({ id: 1 }))).message).toContain('it wrote nothing');
    expect((await api.mail.page()).content).toMatchObject([
      { to: ['admin@example.com'], subject: 'Import 2 of providers has finished, with rejected rows' },
    ]);
  });
});

test("the spec's upload route refuses with 422, its errors and the report", async () => {
  const { url, tokenOf } = await (await openCompany()).serve();
  const body = new FormData();
  body.append('file', new Blob([readFileSync(rooms('200101,Bad,five').files[0].path)]), 'rooms.xlsx');
  const headers = { 'x-token-access': await tokenOf('admin') };
  const answer = await fetch(`${url}/v1/planner/import/upload/customers-rooms`, { method: 'POST', headers, body });
  expect([answer.status, await answer.json()]).toMatchObject([
    422,
    {
      code: 'invalid',
      message: expect.stringContaining('Failed to import customers & rooms. The data stored in your file(s) may be'),
      errors: [{ field: 'rooms.xlsx row 2, Volume' }],
      report: { committed: false, rows: [{ status: 'rejected', rowIndex: 2, columnName: 'Volume' }] },
    },
  ]);
});

test('an account manager sees the history but no records in it, and undoing needs the right to import', async () => {
  const { api, as } = await openCompany();
  await api.imports.customersAndRooms({}, rooms('200101,CA 1,10'));
  await api.imports.providers({}, { files: [fileOf('plants.csv', ['WERKS,NAME1,LAND1', '9,New,IT'])] });
  expect((await as('manager').imports.page()).totalElements).toBe(2);
  expect(await as('manager').imports.report({ id: 1 })).toMatchObject({ updated: 1, rows: [], rowsWithheld: true });
  expect((await refusal(as('manager').imports.undo({ id: 1 }))).code).toBe('forbidden');
  expect((await refusal(as('coordinator').imports.undo({ id: 2 }))).code).toBe('forbidden');
  expect((await as('coordinator').imports.undo({ id: 1 })).restored).toBe(1);
});
