import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { liveNumbers } from '../archives/support.ts';
import { polishOrder } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { keys, openTui } from '../support/tui.tsx';

const size = [160, 40];
const status = 'completed';
const orders = [{ status }, { ...polishOrder, status }, {}];
const prepare = ({ api }) => api.archives.create({ archiveName: 'old', providers: '4101,4103' });

test('an archive is made only after its preview is confirmed, and is restored in parts', async () => {
  const ui = await openTui({ orders, size, start: { screen: 'create-archive' } });
  const { api } = ui.company;
  await ui.press(`*A${keys.save}`);
  expect(ui.screen()).toContain('Archive name is empty');
  await ui.press(`old${keys.save}`);
  expect(ui.screen()).toContain('It takes 2 orders of 2 customers. Still live: 1 unfinished order.');
  await ui.press('n');
  expect(await liveNumbers(api)).toHaveLength(3);
  await ui.press(`${keys.save}y`);
  expect(ui.screen()).toContain('planner archives create old --provider 4101,4103');
  expect(await liveNumbers(api)).toEqual([100003]);

  await ui.press(`:archives${keys.enter}`, keys.enter, 'Uy');
  expect(await liveNumbers(api)).toEqual([100002, 100003]);
  expect(ui.cursorRow()).toContain('100001');
  await ui.press(keys.enter, 'Uy');
  expect(ui.screen()).toContain('That leaves no archive of this name');
  expect(ui.screen()).toContain('of 3 orders');
});

test('each filter offers what the ones above leave, and a change clears those below', async () => {
  const ui = await openTui({ orders, prepare, size: [100, 40], as: 'coordinator', start: { screen: 'archives' } });
  await ui.press('U');
  expect(ui.screen()).toContain('The role coordinator may not restore the archive.');
  await ui.press(keys.escape, keys.enter, 'f\tserwis\t ');
  expect(ui.screen()).toContain('Sad Łąkowy (200301)');
  expect(ui.screen()).not.toContain('Müller (200101)');
  await ui.press(keys.enter, keys.save);
  expect(ui.screen()).toContain('planner archives search --archive old --provider 4103 --sold-to 200301');
  expect(ui.screen()).not.toContain('100001');
  await ui.press(`f${keys.backspace}${keys.save}`);
  expect(ui.screen()).toContain('Please, select at least one field to make search.');
  expect(ui.screen()).not.toMatch(/Sold to +Sad/);
});

test('a number leads to an archived order, for the roles that may read it', async () => {
  const ui = await openTui({ orders, prepare, size, start: { order: 100002 } });
  expect(ui.screen()).toContain('Archived order 100002');
  await ui.search('100001');
  expect(ui.screen()).toMatch(/Archive +old \(read-only\)/);
  const folder = scratchFolder();
  await ui.press(`d${folder}${keys.enter}`);
  expect(readFileSync(join(folder, 'order-100001-checklist.pdf'), 'latin1')).toMatch(/^%PDF/);
  await ui.search('100001,100002');
  expect(ui.screen()).toContain('of 2 archived orders');
  await ui.press('/');
  await ui.search('100001,100003');
  expect(ui.screen()).toContain('Order 100001 is in the archive "old".');
  expect(ui.cursorRow()).toContain('100003');
  const start = { order: 100001 };
  await expect(openTui({ company: ui.company, as: 'planner', start })).rejects.toThrow('is in the archive "old"');
});
