import { expect, test } from 'vitest';
import { PlannerError } from '../../src/domain/errors.ts';
import { keys, openTui } from '../support/tui.tsx';

const open = (screen: string, setup = {}) => openTui({ start: { screen }, ...setup });

test('a quick text narrows as one types, keys typed ahead meet its rows, and Esc clears it', async () => {
  const ui = await open('customers');
  expect(ui.screen()).toMatch(/Customers · EMEA[\s\S]*Name ↑[\s\S]*1 of 3 customers/);
  await ui.press('/lakow');
  expect(ui.screen()).toMatch(/Sad Łąkowy[\s\S]*1 of 1 customer /);
  await ui.press(keys.escape);
  expect(ui.screen()).toContain('1 of 3 customers');

  await ui.press(`/400101${keys.enter}Dy`);
  expect(ui.screen()).toContain('Customers · all regions');
  expect(ui.screen()).toContain('$ planner customers disable 400101');
  await ui.press(keys.escape, `/nobody${keys.enter}q`);
  expect(ui.screen()).toMatch(/No customers found[\s\S]*F to clear the filters/);
  const { content } = await ui.company.api.customers.page({ enabled: false, region: 'all' });
  expect(content.map(({ name }) => name)).toEqual(['見本りんご農園']);
  await ui.press('X');
  expect(ui.screen()).toContain('No customers to export, the list is empty');
  await ui.press('//');
  expect(ui.screen()).toContain('Search · all regions and seasons');
});

test('filters and sorts are spelled out, with a command that lists the same', async () => {
  const ui = await open('rooms', { size: [140, 24], prepare: ({ api }) => api.rooms.disable({ id: 2 }) });
  await ui.press(`f\t\t4101\t\t\t\tyes${keys.tab}`, keys.enter, `ovol${keys.enter}`);
  expect(ui.screen()).toContain('Provider: 4101 · Enabled: yes');
  expect(ui.screen()).toMatch(/Volume ↑[\s\S]*007[\s\S]*CA 1[\s\S]*1 of 2 rooms/);
  expect(ui.screen()).toContain('planner rooms list --region all --provider 4101 --enabled --sort volume:asc');
  await ui.press('F');
  expect(ui.screen()).toContain('1 of 4 rooms');
});

test('a bulk change goes on past a failure, reports it, and leaves it selected', async () => {
  const ui = await open('rooms', { prepare: ({ api }) => api.rooms.disable({ id: 4 }) });
  await ui.press('*D');
  expect(ui.screen()).toMatch(/Disable 3 rooms\?[\s\S]*It does not apply to 1 other/);
  await ui.company.api.rooms.update({ id: 2, volume: 5 });
  await ui.press('y');
  expect(ui.screen()).toMatch(/Failed to disable room CA 2 at Obsthof Müller.*\n.*Someone else changed/);
  expect(ui.screen()).toContain('2 rooms disabled, 1 failed');
  const enabled = async () => (await ui.company.api.rooms.page({ enabled: true })).content.map(({ id }) => id);
  expect(await enabled()).toEqual([2]);
  await ui.press(keys.escape, 'Dy');
  expect(await enabled()).toEqual([]);
});

test('a dead service ends a bulk change, and a list that cannot be read says so until it can', async () => {
  const ui = await open('rooms');
  ui.failNext('rooms.disable', new PlannerError('unreachable', 'No answer.'));
  await ui.press('*Dy');
  expect(ui.screen()).toContain('0 rooms disabled, 1 failed, 3 not tried');
  ui.failNext('rooms.page', new PlannerError('unreachable', 'No answer.'));
  await ui.press(keys.escape, `/ca${keys.enter}`);
  expect(ui.screen()).toMatch(/No answer\.[\s\S]*Ctrl\+R tries again/);
  await ui.press(keys.refresh);
  expect(ui.screen()).toContain('1 of 2 rooms');
  expect(ui.screen()).not.toContain('selected');
});

test('all matches are refused, rather than cut short, when they are more than a page', async () => {
  const ui = await open('rooms');
  ui.answerNext('rooms.page', await ui.company.api.rooms.page({ pageSize: 1 }));
  await ui.press('*');
  expect(ui.screen()).toContain('At most 1,000 rooms can be selected at once.');
  expect(ui.screen()).not.toContain('[x]');
});

test('a role without the right sees no key, is told who can, and gets no room number or history', async () => {
  const ui = await open('rooms', { as: 'reporter', size: [140, 40] });
  expect(ui.footer()).not.toMatch(/new|edit|disable/);
  expect(ui.screen()).not.toMatch(/Number|History|history/);
  await ui.press('e');
  expect(ui.screen()).toMatch(/The role reporter may not edit the room.*\n.*Ask a user with the role superAdmin/);
  await ui.press('a');
  expect(ui.screen()).toMatch(/Export rooms[\s\S]*Create a room +The role reporter may not create a room/);
});

test('an edit on the row’s own screen shows there, in its history and in the list', async () => {
  const ui = await open('rooms');
  await ui.press(`/komora${keys.enter}${keys.enter}e b${keys.save}`);
  expect(ui.screen()).toMatch(/Room Komora 1 b at Sad Łąkowy[\s\S]*name: Komora 1 → Komora 1 b/);
  await ui.press(keys.escape);
  expect(ui.cursorRow()).toContain('Komora 1 b');

  await ui.company.api.rooms.update({ id: 4, name: 'Komora 9' });
  await ui.press('Dy');
  expect(ui.screen()).toMatch(/> Komora 9 .* yes[\s\S]*Someone else changed/);
  await ui.press('Dy');
  expect(ui.cursorRow()).toMatch(/Komora 9 .* no/);
});

test.each([
  ['admin', ['Users', 'Customers', 'Providers', 'Seasons', 'Comments', 'Account managers', 'Settings', 'Log out'], []],
  ['csr', ['Customers', 'Contacts', 'Seasons', 'Comments', 'Account managers'], ['Users', 'Settings', 'Outbox']],
  ['manager', ['Account managers'], ['Customers', 'Comments']],
  ['technical', ['Comments'], ['Account managers', 'Seasons']],
  ['coordinator', ['Imports'], ['Account managers', 'Providers']],
  ['reporter', ['About'], ['System management']],
])('the menu of %s shows what the spec gives it', async (as, shown, hidden) => {
  const ui = await openTui({ as, size: [120, 24] });
  await ui.press('m');
  for (const title of ['Rooms', ...shown]) expect(ui.screen()).toContain(title);
  for (const title of hidden) expect(ui.screen()).not.toContain(title);
});

test('the smallest terminal reaches the whole menu by arrows, and by name', async () => {
  const ui = await openTui({ size: [60, 16] });
  await ui.press('m');
  expect(ui.screen()).toContain('→ more');
  await ui.press(keys.right.repeat(20), keys.end);
  expect(ui.screen()).toContain('> Log out');
  await ui.press(`seas${keys.enter}`);
  expect(ui.cursorRow()).toContain('CURRENT');
});
