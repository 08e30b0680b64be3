import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCli } from '../support/cli.ts';
import { filesOf, password, standIn, withOrders } from './support.ts';

/** A served company with one order, in which admin@example.com has a password, and a second home to reach it from. */
async function served() {
  const company = await withOrders(1);
  await company.planner('recover admin@example.com --password-stdin', { stdin: password });
  const { url, tokenOf } = await company.serve();
  const cli = openCli();
  const login = (flags = `--url ${url} --profile team`, stdin = `${password}\n`) =>
    cli.planner(`login --username admin@example.com --password-stdin ${flags}`, { stdin });
  const storedToken = () => JSON.parse(readFileSync(join(cli.home, 'credentials.json'), 'utf8')).profiles.team.token;
  return { ...cli, url, tokenOf, login, storedToken };
}

test('login makes its profile current and never shows the token; logout ends the session on the service', async () => {
  const { planner, url, login, storedToken } = await served();
  await planner('init');
  const { stdout, stderr } = await login(`--url ${url}/ --profile team --json --debug`);
  const token = storedToken();
  const me = await planner('whoami --json --debug');
  expect(me.json).toMatchObject({ username: 'admin@example.com', profile: 'team', location: url });
  for (const secret of [token, password]) expect(stdout + stderr + me.stdout + me.stderr).not.toContain(secret);

  expect((await planner('logout')).code).toBe(0);
  expect(await planner('whoami --json')).toMatchObject({ code: 4, error: { code: 'unauthenticated' } });
  expect((await planner('whoami', { env: { PLANNER_URL: url, PLANNER_TOKEN: token } })).code).toBe(4);
});

test('a wrong password or a dry run stores nothing', async () => {
  const { planner, url, login } = await served();
  expect((await login(`--url ${url}`, 'Wrong-Horse-9!')).code).toBe(4);
  expect((await login(`--url ${url} --dry-run`)).code).toBe(0);
  expect((await planner('profiles list --json')).json).toEqual([]);
});

test('dry runs against a service keep the order and the session', async () => {
  const { planner, login, home } = await served();
  await login();
  const before = filesOf(home);
  expect((await planner('orders cancel 100001 --dry-run')).code).toBe(0);
  expect((await planner('logout --dry-run')).code).toBe(0);
  expect((await planner('orders history 100001 --json')).json).toHaveLength(1);
  expect(filesOf(home)).toEqual(before);
});

test('a job needs only variables: a URL, with a token or a name and password', async () => {
  const { planner, url, tokenOf } = await served();
  const who = async (env) => (await planner('whoami --json', { env: { PLANNER_URL: url, ...env } })).json.username;
  expect(await who({ PLANNER_TOKEN: await tokenOf('ana') })).toBe('ana@example.com');
  expect(await who({ PLANNER_USERNAME: 'admin@example.com', PLANNER_PASSWORD: password })).toBe('admin@example.com');
  expect((await planner('whoami', { env: { PLANNER_URL: url } })).code).toBe(4);
});

test('credentials from the environment go only to PLANNER_URL', async () => {
  const { planner } = openCli();
  const [other, meant] = [await standIn(), await standIn()];
  await planner(`profiles add other --url ${other.url}`);
  const secrets = { PLANNER_TOKEN: 'secret-token', PLANNER_USERNAME: 'ana@example.com', PLANNER_PASSWORD: 'secret-1' };
  for (const env of [secrets, { ...secrets, PLANNER_URL: meant.url }]) {
    await planner('whoami --profile other', { env });
    await planner(`login --url ${other.url}`, { env });
  }
  expect(other.requests).not.toEqual([]);
  expect(JSON.stringify(other.requests)).not.toContain('secret');

  await planner('whoami', { env: { ...secrets, PLANNER_URL: meant.url } });
  expect(meant.requests).toContainEqual({ authorization: 'Bearer secret-token', body: '' });
});

test('a stored token goes only to the URL that issued it', async () => {
  const { planner, home, url, login, storedToken } = await served();
  const other = await standIn();
  await login();
  await planner('whoami', { env: { PLANNER_URL: other.url } });
  const config = join(home, 'config.json');
  writeFileSync(config, readFileSync(config, 'utf8').replace(url, other.url));
  await planner('whoami');

  expect(other.requests).toHaveLength(2);
  expect(JSON.stringify(other.requests)).not.toContain(storedToken());
});

test('a redirect does not carry a token elsewhere', async () => {
  const other = await standIn();
  const { url } = await standIn((_, response) => response.writeHead(307, { location: other.url }).end());
  const { code } = await openCli().planner('whoami', { env: { PLANNER_URL: url, PLANNER_TOKEN: 'secret-token' } });
  expect(code).not.toBe(0);
  expect(other.requests).toEqual([]);
});

test('plain HTTP off loopback needs --allow-http, and a URL holds no password', async () => {
  const { planner } = openCli();
  const add = 'profiles add team --url http://planner.example.com';
  expect(await planner(add)).toMatchObject({ code: 2, stderr: expect.stringContaining('--allow-http') });
  expect((await planner(`${add} --allow-http`)).code).toBe(0);

  const { code, stderr } = await planner('profiles add other --url https://ana:hunter2@planner.example.com');
  expect(code).toBe(2);
  expect(stderr).not.toContain('hunter2');
});

test('a read-only profile reads, and refuses writes even when reached by its URL', async () => {
  const { planner, url, login } = await served();
  await planner(`profiles add team --url ${url} --read-only`);
  await login('');
  expect((await planner('orders list --numbers')).stdout).toBe('100001\n');
  for (const env of [{}, { PLANNER_URL: url }]) {
    expect(await planner('orders cancel 100001 --yes --json', { env })).toMatchObject({
      code: 4,
      error: { code: 'forbidden' },
    });
  }
});

test('--as is for embedded workspaces only, and so is serve', async () => {
  const { planner } = openCli();
  const { url, requests } = await standIn();
  await planner(`profiles add team --url ${url}`);
  expect((await planner('whoami --as ana@example.com')).code).toBe(2);
  expect((await planner('serve --port 0')).code).toBe(2);
  expect(requests).toEqual([]);
});

test('a 5xx and a dead URL are exit 7', async () => {
  const { url, close } = await standIn((_, response) => response.writeHead(502).end('<h1>Bad Gateway</h1>'));
  const ask = () => openCli().planner('orders list --json', { env: { PLANNER_URL: url, PLANNER_TOKEN: 'token' } });
  const unreachable = { code: 7, stdout: '', error: { code: 'unreachable' }, stderr: expect.stringContaining(url) };
  expect(await ask()).toMatchObject(unreachable);
  await close();
  expect(await ask()).toMatchObject(unreachable);
});

test("a colleague's change is exit 6", async () => {
  const conflict = JSON.stringify({ code: 'conflict', message: 'Someone else changed it.', errors: [] });
  const { url } = await standIn((_, response) => response.writeHead(409).end(conflict));
  const env = { PLANNER_URL: url, PLANNER_TOKEN: 'token' };
  expect(await openCli().planner('orders cancel 100001 --yes --json', { env })).toMatchObject({
    code: 6,
    error: { code: 'conflict' },
  });
});
