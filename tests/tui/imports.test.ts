import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { embed } from '../../src/service/embedded.ts';
import { holdLock } from '../imports/long-work.ts';
import { openCompany, refusal } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { keys, openTui, pasted } from '../support/tui.tsx';

const start = { screen: 'imports' };
const roomHeader = 'Ship to,Room name,Volume\n';

function file(name: string, text: string, folder = scratchFolder()): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const preview = (ui, kind: string, path: string) => ui.press(`I${kind}\r`, pasted(path), keys.enter, keys.save);
const roomNames = async ({ api }) =>
  (await api.rooms.page({ customers: ['200101'], region: 'all' })).content.map(({ name }) => name).sort();

test('an admin previews rooms, saves the rejected row, imports the rest and undoes it', async () => {
  const ui = await openTui({ start });
  const path = file('rooms.csv', `${roomHeader}200101,CA 1,900\n200101,CA 9,10\n999,CA 3,10\n`);
  await preview(ui, 'rooms', path);
  expect(ui.screen()).toMatch(/1 created +1 updated +0 unchanged +0 skipped +1 rejected/);
  expect(ui.screen()).toContain('Failed to import customers & rooms.');
  expect(ui.screen()).not.toContain('--skip-invalid');
  expect(ui.cursorRow()).toMatch(/rejected +4 +Ship to/);
  await ui.press(keys.left);
  expect(ui.screen()).toContain('[updated 1]');
  expect(ui.cursorRow()).toMatch(/updated +2 .*1250.5.*900/);
  await ui.press('i');
  expect(ui.screen()).toContain('It would be refused.');

  await ui.press(keys.escape, 's', pasted(join(path, '..')), keys.enter);
  expect(ui.screen()).toContain('That would overwrite');
  const mend = join(scratchFolder(), 'mend');
  await ui.press(keys.clear, pasted(mend), keys.enter);
  expect(readFileSync(join(mend, 'rooms.csv'), 'utf8')).toMatch(/Reason\r?\n999,CA 3,10,.*Row 4[^\n]*\n$/);

  await ui.press(keys.escape, 'y', keys.save);
  expect(await roomNames(ui.company)).toEqual(['CA 1', 'CA 2']);
  await ui.press('i', 'y');
  expect(await roomNames(ui.company)).toEqual(['CA 1', 'CA 2', 'CA 9']);
  expect(ui.screen()).toContain('Import 1 of rooms: committed');
  expect(ui.shell.state.notice.command).toBe(`planner imports rooms ${path} --skip-invalid --profile test`);

  await ui.press('u');
  expect(ui.screen()).toContain('1 record removed, 1 restored');
  await ui.press('y');
  expect(await roomNames(ui.company)).toEqual(['CA 1', 'CA 2']);
  expect(ui.cursorRow()).toMatch(/1 .* rooms +undone/);
});

test('keys typed ahead confirm no preview, nor is a file imported that changed after its own', async () => {
  const ui = await openTui({ start });
  const path = file('rooms.csv', `${roomHeader}200101,CA 9,10\n`);
  await ui.press('Irooms\r', pasted(path), `\r${keys.save}iy`);
  expect(ui.screen()).toContain('Preview of rooms');
  writeFileSync(path, `${roomHeader}200101,CA 10,10\n`);
  await ui.press('iy');
  expect(ui.screen()).toContain('rooms.csv has changed since it was read.');
  expect(await roomNames(ui.company)).toEqual(['CA 1', 'CA 2']);
  await ui.press('n', 'r', 'iy');
  expect(await roomNames(ui.company)).toEqual(['CA 1', 'CA 10', 'CA 2']);
});

test('a running import can be left, holds back quitting, and tells how it ended', async () => {
  const ui = await openTui({ start });
  await preview(ui, 'account', file('any.csv', 'SAP number,Name\n77,Ada Example\n'));
  const { reached, release } = ui.holdNext('imports.accountManagers');
  await ui.type('iy');
  await reached;
  await ui.type(`${keys.escape}${keys.down}q`);
  await expect.poll(ui.screen).toContain('Quitting stops the import');
  expect(ui.screen()).toContain('Importing account managers. Comparing and writing');
  release();
  await ui.press('n');
  expect(ui.screen()).toMatch(/✓ OK for the import\n.*1 created/);
  expect(ui.cursorRow()).toContain('committed');
});

test('the customer files are ticked or given as a folder, and checked against the expected names', async () => {
  const folder = join(scratchFolder(), 'sap');
  mkdirSync(folder);
  file('kna1-cust data.csv', 'KUNNR,NAME1,LAND1,KTOKD\n555,New Orchard,IT,Z001\n', folder);
  file('notes.csv', 'a\n1\n', folder);
  const ui = await openTui({ start, as: 'coordinator', service: 'signedIn' });
  await ui.press('I');
  expect(ui.screen()).toMatch(/> Customers.*\n.*Rooms.*\n.*Orders.*\n╰/);
  await ui.press(keys.enter, pasted(`'${folder}'`), keys.enter, keys.down, '\t\t', keys.enter);
  expect(ui.screen()).toMatch(/kna1-cust data.xlsx +✓ kna1-cust data.csv/);
  expect(ui.screen()).toMatch(/knvv-plant.xlsx +✗ missing/);
  expect(ui.screen()).toMatch(/notes.csv +✗ Incorrect file name in uploaded list/);
  expect(ui.screen()).toContain('2 of 4 files');

  await ui.press(keys.clear, ' ', keys.enter, keys.save);
  expect(ui.screen()).toMatch(/The import lacks[\s\S]*the option "Partial"/);
  await ui.press('\ty', keys.save, 'iy');
  expect((await ui.company.api.customers.find({ reference: '555' })).name).toBe('New Orchard');
});

test("the contacts' report has its three counts, and an account manager sees no line and imports nothing", async () => {
  const ui = await openTui({ start });
  const rows =
    'Customer,Last name,Sold to emails,Payer name\n200101,Rossi,a@example.com,\n200301,Nowak,b@example.com,Bank\n';
  await preview(ui, 'contacts', file('crm.csv', rows));
  await ui.press('iy');
  expect(ui.screen()).toMatch(/Updated contacts +2.*\n.*Customers with emails +2.*\n.*Customers with payer info +1/);

  const manager = await openTui({ start, as: 'manager', company: ui.company });
  await manager.press('I');
  expect(manager.screen()).toContain('The role accountManager may not import files.');
  await manager.press(keys.enter);
  expect(manager.screen()).toContain("Only those who may import contacts see the report's lines.");
  expect(manager.footer()).not.toContain('undo');
});

test('templates replace no extract unasked', async () => {
  const folder = scratchFolder();
  const extract = file('knvv-plant.xlsx', 'mine', folder);
  const ui = await openTui({ start });
  await ui.press('tcustomers\r', pasted(folder), keys.enter, 'n');
  expect(readdirSync(folder)).toEqual(['knvv-plant.xlsx']);
  expect(readFileSync(extract, 'utf8')).toBe('mine');
  await ui.press(keys.enter, 'y');
  expect(existsSync(join(folder, 'season pass contracts.xlsx'))).toBe(true);
  expect(ui.screen()).toContain('4 templates');
});

test('under a UI, an embedded import is written by a thread, which closing stops', async () => {
  const company = await openCompany();
  const { send, close } = await embed(company.location, undefined, undefined, true);
  const api = createApi(send);
  const upload = (room: string) => [{ name: 'rooms.csv', path: file('rooms.csv', `${roomHeader}200101,${room},10\n`) }];
  expect(await api.imports.customersAndRooms({}, { files: upload('CA 9') })).toMatchObject({ id: 1, created: 1 });

  const release = await holdLock(company.database);
  let closed: Promise<void> | undefined;
  const notify = ({ kind }) => {
    if (kind !== 'waiting') return;
    closed ??= close();
    release();
  };
  const { message } = await refusal(api.imports.customersAndRooms({}, { files: upload('CA 10'), notify }));
  await closed;
  expect(message).toContain('nothing was written');
  expect(await roomNames(company)).toEqual(['CA 1', 'CA 2', 'CA 9']);
});
