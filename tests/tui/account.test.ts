import { expect, test } from 'vitest';
import { alter } from '../support/company.ts';
import { keys, openTui } from '../support/tui.tsx';

const [password, another] = ['Apple-pie-42', 'Pear-tart-43'];

async function withPassword(name: string, setup = {}) {
  const ui = await openTui({ service: 'signedOut', as: name, ...setup });
  const { id } = await ui.company.as(name).auth.myAccount();
  await ui.company.api.users.update({ id, newPassword: password });
  return { ...ui, id, signIn: (typed = password) => ui.submit(`${name}@example.com\t${typed}`) };
}

test('signing in stores the session and opens what was asked for; logging out ends it', async () => {
  const ui = await withPassword('csr', { orders: [{}], start: { order: 100001 } });
  expect(ui.screen()).toMatch(/not signed in[\s\S]*Sign in to test · planner \d+\.\d+/);
  await ui.signIn('wrong');
  expect(ui.screen()).toContain('Invalid username / Password');
  await ui.submit(password);
  expect(ui.screen()).toContain('Order 100001');
  expect(ui.terminal.received).not.toContain(password);
  expect((await ui.planner('whoami --json')).json.username).toBe('csr@example.com');

  await ui.submit(':logout');
  expect(ui.screen()).not.toContain('100001');
  expect((await ui.planner('whoami')).stderr).toContain('You are not signed in');
  expect(await ui.company.database.write((tx) => tx.selectFrom('tokens').selectAll().execute())).toEqual([]);
});

test('an applicator is not let in, and no session is kept', async () => {
  const ui = await withPassword('applicator');
  await ui.signIn();
  expect(ui.screen()).toContain('User role not allowed');
  expect(await ui.company.database.write((tx) => tx.selectFrom('tokens').selectAll().execute())).toEqual([]);
});

test('an expired password is replaced on the way in', async () => {
  const ui = await withPassword('csr');
  await ui.company.api.settings.set({ key: 'password.expiryDays', value: '90' });
  await alter(ui.company.database, 'users', ui.id, { passwordSetAt: '2001-01-01T00:00:00.000Z' });
  await ui.signIn();
  expect(ui.screen()).toContain('Please set up a new password.');
  await ui.submit(`${another}\tslip`);
  expect(ui.screen()).toContain("The passwords don't match");
  await ui.submit(another);
  expect(ui.screen()).toContain('Signed in as csr@example.com');
});

test('a forgotten password asks for a mail, then for its code', async () => {
  const ui = await openTui({ service: 'signedOut' });
  await ui.press('csr@example.com\x06\r');
  expect(ui.calls).toContain('auth.requestReset');
  await ui.submit(`no-such-code\t${another}\t${another}`);
  expect(ui.screen()).toMatch(/Set a new password[\s\S]*✗/);
  ui.answerNext('auth.resetPassword', { username: 'csr@example.com' });
  await ui.press(keys.save);
  expect(ui.screen()).toContain('Your password was changed. Sign in with it.');
});

test('the stored session follows a change of password and of region; "all" is only a view', async () => {
  const ui = await withPassword('csr');
  await ui.signIn();
  await ui.submit(`:password\r${password}\t${another}\t${another}`);
  await ui.press('Rjj\r');
  expect(ui.screen()).toContain('$ planner region NAR');
  await ui.press('RG\r');
  expect(ui.lines()[0]).toContain('all regions');
  expect((await ui.planner('region')).stdout.trim()).toBe('NAR');
});

test('my account changes a name, and asks for the password only with a new email', async () => {
  const ui = await openTui({ as: 'csr', start: { screen: 'account' } });
  expect(ui.screen()).toMatch(/Role +CSR +read-only/);
  await ui.press(`${keys.clear}Cora${keys.save}`);
  expect(ui.screen()).toContain('planner account edit --firstname Cora');
  await ui.press(`:account\r${keys.up}x`);
  expect(ui.screen()).toContain('Your password *');
});

test('the menu holds what the role may open', async () => {
  const [csr, planner] = [await openTui({ as: 'csr' }), await openTui({ as: 'planner' })];
  await Promise.all([csr.press('m'), planner.press('m')]);
  expect(csr.screen()).toContain('Region');
  expect(planner.screen()).toContain('My account');
  expect(planner.screen()).not.toContain('Region');
  await expect(openTui({ as: 'planner', start: { screen: 'region' } })).rejects.toThrow('may not open Region');
  await expect(openTui({ start: { screen: 'serch' } })).rejects.toThrow('Did you mean search?');
});

test('the palette finds by a few letters, and says why an action is disabled', async () => {
  const ui = await openTui({ orders: [{}] });
  await ui.press(':reop');
  expect(ui.screen()).toMatch(/Reopen the order.*\(disabled\)[\s\S]*can't authorize this action/);
  await ui.press(keys.escape, ':cncl\r');
  expect(ui.screen()).toContain('Cancel order 100001?');
  await ui.press('n:about\r');
  expect(ui.screen()).toMatch(/Service version +\d/);
});

test('news from the background joins the outcome on the status line', async () => {
  const ui = await openTui({ orders: [{}] });
  await ui.press('xy');
  await ui.show((shell) => shell.warn('A mail was not sent.'));
  expect(ui.screen()).toMatch(/! Order 100001 has been cancelled\n +A mail was not sent\./);
});
