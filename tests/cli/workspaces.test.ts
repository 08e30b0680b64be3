import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCli } from '../support/cli.ts';
import { emptyDatabase, postgresUrl } from '../support/databases.ts';
import { filesOf, password } from './support.ts';

const current = async (planner, options) => (await planner('whoami --json', options)).json.profile;

test('init makes its profile current; demo does so only when there is none', async () => {
  const { planner } = openCli();
  await planner('demo --orders 3');
  expect(await current(planner)).toBe('demo');
  await planner('init');
  expect(await current(planner)).toBe('local');
  await planner('demo --reset --orders 2');
  expect(await current(planner)).toBe('local');
  expect((await planner('--profile demo orders list --region all --season all --count')).stdout).toBe('2\n');
});

test('a flag beats a variable, and a variable beats the config', async () => {
  const { planner } = openCli();
  for (const name of ['flag', 'variable', 'config']) await planner(`init --profile ${name}`);
  const env = { PLANNER_PROFILE: 'variable' };
  expect(await current(planner)).toBe('config');
  expect(await current(planner, { env })).toBe('variable');
  expect((await planner('whoami --json --profile flag', { env })).json.profile).toBe('flag');
});

test.each(['whoami', 'init --profile other', 'demo', 'serve --port 0', 'login'])(
  'for "%s", an empty PLANNER_URL, or one with PLANNER_PROFILE, is exit 2',
  async (line) => {
    const { planner } = openCli();
    await planner('init');
    for (const env of [{ PLANNER_URL: '' }, { PLANNER_URL: 'http://127.0.0.1:1', PLANNER_PROFILE: 'local' }]) {
      expect(await planner(line, { env })).toMatchObject({ code: 2, stderr: expect.stringContaining('PLANNER_URL') });
    }
  },
);

test('neither a second init nor demo --reset touches a workspace', async () => {
  const { planner } = openCli();
  await planner('init --admin first@example.com');
  expect((await planner('init --admin second@example.com')).code).toBe(3);
  expect((await planner('demo --reset --profile local')).code).toBe(3);
  expect((await planner('whoami --json')).json.username).toBe('first@example.com');
});

test('of several inits at once, one makes the workspace', async () => {
  const { planner, home } = openCli();
  const results = await Promise.all([planner('init'), planner('init'), planner('init')]);
  expect(results.map(({ code }) => code).sort()).toEqual([0, 3, 3]);
  expect(readdirSync(home).sort()).toEqual(['config.json', 'credentials.json', 'local.sqlite']);
});

test.each([
  ['init --dry-run', '', 0],
  ['demo --orders 2 --dry-run', '', 0],
  ['profiles add production --url https://planner.example.com --dry-run', '', 0],
  ['init --password-stdin', 'weak', 3],
  ['init --password-stdin', '', 2],
  ['init --admin nobody', '', 3],
  ['init --profile ../elsewhere', '', 2],
  ['init --as ana@example.com', '', 2],
])('"%s" with %j on stdin is exit %i and makes no home', async (line, stdin, code) => {
  const { planner, home } = openCli();
  expect((await planner(line, { stdin })).code).toBe(code);
  expect(existsSync(home)).toBe(false);
});

test('reads and dry runs leave every file of the home as it is', async () => {
  const { planner, home } = openCli();
  await planner('demo --orders 2');
  await planner('init');
  const before = filesOf(home);
  for (const line of [
    'orders list',
    'profiles list',
    'profiles use demo --dry-run',
    'profiles remove demo --dry-run',
    'demo --reset --orders 1 --dry-run',
    'recover admin@example.com --password-stdin --dry-run',
  ]) {
    expect((await planner(line, { stdin: password })).code, line).toBe(0);
  }
  expect(filesOf(home)).toEqual(before);
});

test('a removed profile keeps its data, has no successor, and can be added again', async () => {
  const { planner, home } = openCli();
  await planner('init --profile other');
  await planner('init');
  await planner('profiles remove local');
  expect(await planner('whoami')).toMatchObject({ code: 2, stderr: expect.stringContaining('profiles use') });
  expect((await planner('profiles use local')).code).toBe(5);

  for (const wrong of ['config.json', 'missing.sqlite', '.']) {
    expect((await planner(['profiles', 'add', 'back', '--file', join(home, wrong)])).code, wrong).toBe(3);
  }
  await planner(['profiles', 'add', 'back', '--file', join(home, 'local.sqlite')]);
  expect(await current(planner)).toBe('back');
  expect((await planner('profiles add back --url https://planner.example.com')).code).toBe(3);
});

test('a workspace whose file is gone says so, and init makes it anew', async () => {
  const { planner, home } = openCli();
  await planner('init');
  rmSync(join(home, 'local.sqlite'));
  expect(await planner('whoami')).toMatchObject({ code: 2, stderr: expect.stringContaining('missing') });
  await planner('init');
  expect(await current(planner)).toBe('local');
});

test.each([
  ['{"formatVersion":99,"profiles":{}}', 'Upgrade'],
  ['{"formatVersion":1,', 'config.json'],
])('the config %s is refused and left as it is', async (content, named) => {
  const { planner, home } = openCli();
  await planner('profiles add first --url https://planner.example.com');
  const config = join(home, 'config.json');
  writeFileSync(config, content);
  const { code, stderr } = await planner('profiles add second --url https://planner.example.com');
  expect([code, readFileSync(config, 'utf8')]).toEqual([1, content]);
  expect(stderr).toContain(named);
});

test.skipIf(process.platform === 'win32')('only their owner can read the files of a home', async () => {
  const { planner, home } = openCli();
  await planner('init');
  for (const name of ['credentials.json', 'local.sqlite']) expect(statSync(join(home, name)).mode & 0o777).toBe(0o600);
});

test.skipIf(!postgresUrl)('a workspace in PostgreSQL is remembered, and its password is never shown', async () => {
  const url = new URL(await emptyDatabase('postgres'));
  url.password ||= 'not-to-be-shown';
  const { planner, home } = openCli();
  const made = await planner('init', { env: { PLANNER_DATABASE_URL: url.href } });
  const listed = await planner('profiles list --json');

  expect(await current(planner)).toBe('local');
  expect(listed.json).toMatchObject([{ location: expect.stringMatching(/^postgres:/) }]);
  const shown = made.stdout + made.stderr + listed.stdout + readFileSync(join(home, 'config.json'), 'utf8');
  expect(shown).not.toContain(`:${url.password}@`);
});

test('a home that cannot be made is named, with the mend', async () => {
  const { planner, home } = openCli();
  writeFileSync(home, '');
  const { code, stderr } = await planner('init');
  expect(code).toBe(1);
  expect(stderr).toContain('Set PLANNER_HOME');
});

test('a PLANNER_DATABASE_URL that is not PostgreSQL is exit 2, not a quiet SQLite', async () => {
  const { planner, home } = openCli();
  expect((await planner('init', { env: { PLANNER_DATABASE_URL: '' } })).code).toBe(2);
  expect(existsSync(home)).toBe(false);
});
