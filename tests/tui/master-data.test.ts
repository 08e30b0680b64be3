import { expect, test } from 'vitest';
import { keys, openTui } from '../support/tui.tsx';

const open = (screen: string, setup = {}) => openTui({ start: { screen }, ...setup });
const { enter, save, down, escape: back } = keys;

test("the user form follows the role, and a new user's password is asked twice", async () => {
  const ui = await open('users', { size: [80, 30] });
  const form = () => ui.screen().split('New user')[1];
  await ui.press('nbo@example.com\tBo\tNowak\tservice\t');
  expect(form()).toMatch(/Provider \*[\s\S]*Licence number/);
  await ui.press(`${keys.shiftTab}account\t`, save);
  expect(form()).not.toMatch(/Provider|Licence/);
  expect(form()).toContain('There needs to be at least one country selected!');
  await ui.press(`pl\t\t\tApple-pie-42\tApple-pie-43${save}`);
  expect(form()).toContain('Must match the previous entry');
  await ui.press(`Apple-pie-42${save}`);
  expect(ui.screen()).toContain('User created: bo@example.com');
  expect(ui.cursorRow()).toContain('bo@example.com');
  expect(ui.terminal.received).not.toContain('Apple-pie');
  const user = await ui.company.api.users.find({ reference: 'bo@example.com' });
  expect(user).toMatchObject({ role: 'accountManager', countries: [{ code: 'PL' }], enabled: true });
});

test('users are unlocked in bulk, and a weak password is refused in the form', async () => {
  const block = (tx) => tx.updateTable('users').set({ blocked: 1 }).where('id', 'in', [2, 3]).execute();
  const ui = await open('users', { size: [120, 24], prepare: ({ database }) => database.write(block) });
  await ui.press('*uy');
  expect(ui.screen()).toContain('planner users unlock csr@example.com coordinator@example.com');
  expect((await ui.company.api.users.page({ blocked: true })).content).toEqual([]);
  await ui.press(back, `Pweak\tweak${enter}`);
  expect(ui.screen()).toContain("The password doesn't meet the security requirements");
});

test("a customer's providers are one table, and a product with a comma stays whole", async () => {
  const pass = { id: 5, seasonPass: '77', seasonPassProducts: ['SmartFresh 3,3%'] };
  const ui = await open('customers', { prepare: ({ api }) => api.customers.update(pass) });
  await ui.press(`/400101${enter}e`, keys.pageDown, keys.pageDown, `${down}${enter}4101\tship\t`);
  await ui.press(keys.end, `Harvista${enter}`, save);
  expect(ui.screen()).toContain('SoldTo 見本りんご農園 has been updated');
  const stored = () => ui.company.api.customers.get({ id: 5 });
  const served = async () => Object.fromEntries((await stored()).providers.map(({ plant, type }) => [plant, type]));
  expect(await served()).toEqual({ 4401: 3, 4101: 2 });
  expect((await stored()).seasonPassProducts).toEqual(['SmartFresh 3,3%', 'Harvista']);

  await ui.press('e', keys.pageDown, keys.pageDown, keys.removeRow, save);
  expect(Object.keys(await served())).toHaveLength(1);
});

test("a customer leads to its rooms, where a new one starts with it and its country's unit", async () => {
  const ui = await open('customers');
  await ui.press(`/300101${enter}rn\tRoom 13\t900`);
  expect(ui.screen()).toMatch(/Unit +FT3/);
  await ui.press(save);
  expect(ui.screen()).toMatch(/Room 13 +900 ft³[\s\S]*of 2 rooms[\s\S]*Room Room 13 has been created/);
  await ui.press(back, `cn\tAnn${save}`);
  expect((await ui.company.api.contacts.page({ region: 'all' })).content).toMatchObject([
    { firstname: 'Ann', customerId: 4 },
  ]);
});

test("the search opens a customer's record for any role, under its region's rights", async () => {
  const ui = await openTui({ as: 'ana' });
  await ui.press('/orchards\te');
  expect(ui.screen()).toContain('Customer Orchards, Inc. (300101)');
  expect(ui.screen()).toMatch(/may not add or edit a customer that is both[\s\S]*NAR/);
  await ui.press(back, back, 'komora\t');
  expect(ui.screen()).toContain('Room Komora 1 at Sad Łąkowy');
});

test('a season has at most 20 characters, and CURRENT is not deleted', async () => {
  const ui = await open('seasons');
  await ui.press(`n${'x'.repeat(21)}${enter}`);
  expect(ui.screen()).toContain('Must be at most 20 characters.');
  await ui.press(`${keys.clear}2027${enter}`);
  expect(ui.cursorRow()).toContain('2027');
  await ui.press('xy');
  expect(ui.screen()).toMatch(/1 of 1 season[\s\S]*planner seasons delete 2027 --yes/);
  await ui.press('xy');
  expect(ui.screen()).toContain('Every new order starts in the season CURRENT.');
});

test("comments are edited by slot, beside a colleague's, and leaving asks first", async () => {
  const ui = await open('comments', { as: 'technical', size: [120, 24] });
  await ui.press(`nPL\tpol\tDrzwi, zamknięte\t\tTrzy${save}`);
  expect(ui.screen()).toContain(
    'comments create --country PL --language pl --comment "1=Drzwi, zamknięte" --comment 3=Trzy',
  );
  await ui.press(`e${keys.clear}`, back);
  expect(ui.screen()).toContain('Not saved: Comment 1.');
  await ui.company.api.comments.update({ countryCode: 'PL', language: 'pl', comment: ['2=Dwa'] });
  await ui.press('n', save, save);
  const [stored] = await ui.company.api.comments.ofCountry({ code: 'PL' });
  expect(stored.commentsTemplates.slice(0, 4)).toEqual([null, 'Dwa', 'Trzy', null]);
});

test('account managers switch to their determinations, which only admins change', async () => {
  const ui = await open('account-managers');
  await ui.press(`n9001\tEva Rossi${save}`, `dn\tharvista${save}`);
  expect(ui.cursorRow()).toMatch(/HARVISTA +any +any +Eva Rossi/);
  const manager = await open('account-managers', { as: 'manager', company: ui.company });
  expect(manager.footer()).not.toMatch(/export|import/);
  await manager.press('vx');
  expect(manager.screen()).toMatch(/1 of 1 determination[\s\S]*may not delete the determination/);
});

test('a setting is changed and reset, a secret is never drawn, and a token shows once', async () => {
  const ui = await open('settings');
  const setting = async (name) => (await ui.company.api.settings.list()).find(({ key }) => key === name);
  await ui.press(`/expiryDays${enter}e30${enter}`);
  expect((await setting('password.expiryDays')).value).toBe(30);
  await ui.press('xy', `/mail.password${enter}ehunter2${enter}`);
  expect((await setting('password.expiryDays')).value).toBe(90);
  expect((await setting('mail.password')).isSet).toBe(true);
  expect(ui.terminal.received).not.toContain('hunter2');

  await ui.press(`:tokens${enter}nnightly${save}`);
  const token = /The token "nightly".*\n│ (\S+)/.exec(ui.screen())?.[1];
  const { withToken } = await ui.company.serve();
  expect((await withToken(token).auth.myAccount()).username).toBe('admin@example.com');
  await ui.press(back, 'xy');
  expect(ui.screen()).toContain('No tokens found');
});
