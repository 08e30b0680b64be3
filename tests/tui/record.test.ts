import { expect, test } from 'vitest';
import { PlannerError } from '../../src/domain/errors.ts';
import { customers } from '../../src/resources/customers.ts';
import { providers } from '../../src/resources/providers.ts';
import { rates } from '../../src/resources/rates.ts';
import { rooms } from '../../src/resources/rooms.ts';
import { users } from '../../src/resources/users.ts';
import { recordDialog } from '../../src/tui/dialogs/record.ts';
import { keys, openTui } from '../support/tui.tsx';

async function editRoom(setup = {}) {
  const ui = await openTui(setup);
  const item = await ui.company.api.rooms.get({ id: 1 });
  await ui.show((shell) => shell.showDialog(recordDialog(shell, rooms, { item, command: 'rooms' })));
  return { ...ui, stored: () => ui.company.api.rooms.get({ id: 1 }) };
}

test("a room is made, after the service's objection is mended, and the command is shown", async () => {
  const ui = await openTui({ size: [140, 24] });
  await ui.show((shell) => shell.showDialog(recordDialog(shell, rooms, { command: 'rooms' })));
  await ui.press(`obsthof\tCA 9\t410,5\t\t80${keys.save}`);
  expect(ui.screen()).toMatch(/> Capacity unit.*\n.*If capacity is set, capacity unit is required/);
  await ui.press(`tons${keys.save}`);
  expect(await ui.company.api.rooms.get({ id: 7 })).toMatchObject({ name: 'CA 9', volume: 410.5, shipToId: 1 });
  expect(ui.screen()).toContain(
    'planner rooms create --customer 200101 --name "CA 9" --volume 410,5 --capacity 80 --capacity-unit TONS',
  );
});

test("a conflict keeps both the typing and the colleague's change", async () => {
  const ui = await editRoom();
  await ui.company.api.rooms.update({ id: 1, volume: 999 });
  await ui.press(` east${keys.save}`);
  expect(ui.screen()).toMatch(/Someone else changed this room[\s\S]*It now has Volume: 999/);
  await ui.press(keys.save);
  expect(await ui.stored()).toMatchObject({ name: 'CA 1 east', volume: 999 });
  expect(ui.screen()).toContain('planner rooms edit 1 --name "CA 1 east"');
});

test('a dead service keeps the typing', async () => {
  const ui = await editRoom();
  ui.failNext('rooms.update', new PlannerError('unreachable', 'No answer.'));
  await ui.press(` east${keys.save}`);
  expect(ui.screen()).toContain('What you typed is kept, and Ctrl+S tries again.');
  await ui.press(keys.save);
  expect((await ui.stored()).name).toBe('CA 1 east');
});

test('a session that has ended is renewed over the form, which keeps its typing', async () => {
  const password = 'Apple-pie-42';
  const ui = await editRoom({ service: 'signedIn' });
  await ui.company.api.users.update({ id: 1, newPassword: password });
  await ui.company.database.write((tx) => tx.deleteFrom('tokens').execute());
  await ui.press(` east${keys.save}`);
  expect(ui.screen()).toContain('Your session has ended');
  await ui.submit(password);
  await ui.press(keys.save);
  expect((await ui.stored()).name).toBe('CA 1 east');
});

test('a read-only UI saves nothing, whichever form asks', async () => {
  const ui = await editRoom({ readOnly: true });
  await ui.press(` east${keys.save}`);
  expect(ui.screen()).toContain('The profile test is read-only.');
  expect((await ui.stored()).name).toBe('CA 1');
});

test.each([
  ['customer', customers, /City +Lana/],
  ['provider', providers, /Country.* IT/],
  ['user', users, /Region +EMEA/],
  ['use rate', rates, /Crop +APPLE/],
])('a %s shows what is stored, and saves unchanged', async (_, resource, shown) => {
  const ui = await openTui({ size: [120, 50] });
  const item = (await resource.page(ui.company.api)({ sort: undefined })).content.find(
    ({ id }) => id === 1 || resource === rates,
  );
  await ui.show((shell) => shell.showDialog(recordDialog(shell, resource, { item })));
  expect(ui.screen()).toMatch(shown);
  expect(ui.screen()).not.toMatch(/undefined|object/);
  await ui.press(keys.save);
  expect(ui.screen()).toContain('was left as it is');
});
