import { expect, test } from 'vitest';
import { openCli } from '../support/cli.ts';
import { eva, inARow, outcome, password, typing, withEva } from './support.ts';

/** The served company, and `client`: a second home that reaches it over HTTP. */
async function served() {
  const company = await withEva('sqlite', new Date());
  const { url } = await company.serve();
  const client = openCli();
  const loginLine = `login --url ${url} --username ${eva.username}`;
  const login = (stdin = password, flags = '') => client.planner(`${loginLine} --password-stdin ${flags}`, { stdin });
  return { ...company, url, client, login, loginLine };
}

test('login replaces an expired password from standard input, but not in a dry run', async () => {
  const { client, login, wait, signIn } = await served();
  const both = `${password}\r\nPear-2027\r\n`;
  expect((await login(both, '--new-password-stdin')).stderr).toContain('has not expired');
  wait({ days: 90 });
  expect(await login()).toMatchObject({
    code: 4,
    stderr: expect.stringMatching(/set up a new password.*--new-password-stdin/s),
  });
  expect((await login(password, '--new-password-stdin')).code).toBe(2);
  expect((await login(`${password}\npear`, '--new-password-stdin')).code).toBe(3);
  expect((await login(both, '--new-password-stdin --dry-run')).code).toBe(0);
  expect(await outcome(signIn())).toBe('credentialsExpired');

  expect((await login(both, '--new-password-stdin')).code).toBe(0);
  expect((await client.planner('whoami --json')).json.username).toBe(eva.username);
});

test('on a terminal, login asks for a new password until one is accepted', async () => {
  const { client, loginLine, wait, signIn } = await served();
  wait({ days: 90 });
  const { code, drawn } = await typing(client.home, loginLine, [
    ['Password:', `${password}\r`],
    ['New password:', `${password}\r`],
    ['Once more:', `${password}\r`],
    ['same as the old one', ''],
    ['', 'Pear-2027\r'],
    ['Once more:', 'Pear-202\r'],
    ["The passwords don't match", '7\r'],
  ]);
  expect([code, drawn.includes('Pear')]).toEqual([0, false]);
  expect(await outcome(signIn({ password: 'Pear-2027' }))).toBe('ok');
});

test('login is remembered unless told otherwise', async () => {
  const { client, login, wait } = await served();
  for (const [flags, code] of [
    ['', 0],
    ['--no-remember-me', 4],
  ]) {
    await login(password, flags);
    wait({ days: 1 });
    expect((await client.planner('whoami')).code).toBe(code);
  }
});

test('a user changes region, name, email and password, and stays signed in', async () => {
  const { client, login, signIn } = await served();
  const { planner } = client;
  await login();
  expect((await planner('region')).stdout).toBe('EMEA\n');
  expect((await planner('region mars')).code).toBe(2);
  await planner('region lar --dry-run');
  expect((await planner('region --json')).json).toEqual({ region: 1, name: 'EMEA' });
  await planner('region nar');

  expect((await planner('account edit --firstname Evi')).stdout).toBe('Your account was changed.\n');
  const email = 'account edit --username evi@example.com';
  expect(await planner(email)).toMatchObject({ code: 2, stderr: expect.stringContaining('--password-stdin') });
  await planner(`${email} --password-stdin`, { stdin: password });

  const stdin = `${password}\nPear-2027\n`;
  expect((await planner('account password --password-stdin --dry-run', { stdin })).code).toBe(0);
  const changed = await planner('account password --password-stdin --json --debug', { stdin });
  expect([changed.code, changed.stdout + changed.stderr]).toEqual([0, expect.not.stringMatching(/pln_|Pear|Apple/)]);
  expect((await planner('account show --json')).json).toMatchObject({ firstname: 'Evi', region: 3 });
  expect(await outcome(signIn({ username: 'evi@example.com', password: 'Pear-2027' }))).toBe('ok');
});

test('a user with no profile resets a forgotten password', async () => {
  const { client, url, login, mails, lastCode } = await served();
  const forgot = `account forgot-password ${eva.username} --url ${url}`;
  expect([(await client.planner(`${forgot} --dry-run`)).code, await mails()]).toEqual([0, []]);
  expect((await client.planner(forgot)).stderr).toContain('An email has been sent to your mail box');
  const code = await lastCode();
  const reset = () =>
    client.planner(`account reset-password --url ${url} --password-stdin --debug`, { stdin: `${code}\nPear-2027` });
  expect(await reset()).toMatchObject({ code: 0, stderr: expect.not.stringContaining(code) });
  expect((await reset()).code).toBe(3);
  expect((await login('Pear-2027')).code).toBe(0);
});

test('a token is printed alone, and whoami warns 14 days before it ends', async () => {
  const { planner, client, url } = await served();
  const whoami = ({ stdout }) => client.planner('whoami', { env: { PLANNER_URL: url, PLANNER_TOKEN: stdout } });
  expect(await planner('tokens create soon --dry-run')).toMatchObject({ code: 0, stdout: '' });
  const soon = await planner('tokens create --read-only soon --expires 14 --user ana@example.com');
  expect(soon.stdout).toMatch(/^\S{40,}\n$/);
  expect(await whoami(soon)).toMatchObject({ code: 0, stderr: expect.stringContaining('The token "soon" ends on') });
  expect(await whoami(await planner('tokens create later --expires 15'))).toMatchObject({ code: 0, stderr: '' });

  expect((await planner('tokens list')).stdout).toMatch(/soon +ana@example.com +read-only/);
  await planner('tokens revoke soon');
  expect([(await whoami(soon)).code, (await planner('tokens revoke soon')).code]).toEqual([4, 5]);
});

test('a super admin looks after users', async () => {
  const { planner, signIn } = await withEva('sqlite', new Date());
  const listed = async (flags) => (await planner(`users list ${flags} --json`)).json.map(({ id }) => id);
  await inARow(5, () => signIn({ password: 'wrong' }));
  expect(await listed('--blocked')).toEqual([11]);
  await planner('users unlock eva@example.com');
  expect(await outcome(signIn())).toBe('ok');

  const setPassword = (stdin) => planner('users set-password eva@example.com --password-stdin', { stdin });
  expect([(await setPassword(password)).code, (await setPassword('Pear-2027')).code]).toEqual([3, 0]);
  await planner('users edit eva@example.com --role ACCOUNTMANAGER --country PL --country IT');
  expect(await signIn({ password: 'Pear-2027' })).toMatchObject({ countries: [{ code: 'IT' }, { code: 'PL' }] });

  const batch = await planner('users disable - --json', { stdin: 'csr@example.com\nadmin@example.com\n' });
  expect([batch.code, batch.json.map(({ ok }) => ok)]).toEqual([8, [true, false]]);
  expect(await listed('--no-enabled')).toEqual([2]);
  expect((await planner('users show nobody@example.com')).code).toBe(5);
  expect((await planner('users list --as eva@example.com')).code).toBe(4);
});

test('on a terminal, users create asks for what the role needs, and for the password last', async () => {
  const { home, signIn } = await withEva('sqlite', new Date());
  const { code } = await typing(home, 'users create --username bo@example.com --firstname Bo --role planner', [
    ['Last name:', 'Example\r'],
    ['Provider (type to search)', '4301'],
    ['as typed', '\r'],
    ['(no more)', '\r'],
    ['Password:', `${password}\r`],
    ['Once more:', `${password}\r`],
  ]);
  expect(code).toBe(0);
  expect(await signIn({ username: 'bo@example.com' })).toMatchObject({ providers: [{ name: 'Service North' }] });
});

test('recover unlocks and enables a user, and is in their history', async () => {
  const { planner, api, id, signIn } = await withEva('sqlite', new Date());
  await inARow(5, () => signIn({ password: 'wrong' }));
  await api.users.disable({ id });
  expect((await planner('recover eva@example.com --password-stdin', { stdin: 'pear' })).code).toBe(3);
  await planner('recover EVA@example.com --password-stdin', { stdin: 'Pear-2027' });
  expect(await outcome(signIn({ password: 'Pear-2027' }))).toBe('ok');
  expect((await planner('users history eva@example.com --json')).json.at(-1).action).toBe('recover');
});

test('the rights table and about need no environment, and about needs no sign-in', async () => {
  const { client, url } = await served();
  const { planner } = client;
  expect((await planner('users roles --json')).json).toContainEqual({ right: 'users.edit', roles: ['superAdmin'] });
  const { stdout } = await planner('users roles', { columns: 80 });
  expect(stdout).toMatch(/^menu.region +x +x +- +- +- +x +x +- +- +-$/m);
  expect(Math.max(...stdout.split('\n').map(({ length }) => length))).toBeLessThanOrEqual(80);
  expect((await planner('users roles reporter')).stdout).not.toContain('order.create');

  const { json: alone } = await planner('about --json');
  expect(alone).toMatchObject({ appVersion: expect.stringMatching(/^\d+\.\d+/), wsVersion: null });
  expect((await planner('about --json', { env: { PLANNER_URL: url } })).json).toMatchObject({
    buildEnv: 'production',
    wsVersion: alone.appVersion,
  });
});
