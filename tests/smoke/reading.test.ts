import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { allEndpoints, features } from '../../src/api/contract.ts';
import { openCli, openCompanyCli } from '../support/cli.ts';
import { anOrder, userOfRole } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { openAuthority } from '../support/network.ts';
import { at, changedTables, dump, editing, openEnvironment, withChecks } from './support.ts';

const beside = (path) => fileURLToPath(new URL(path, import.meta.url));

/** The features of the contract that a default run leaves alone, and why. */
const unchecked = {
  orderSync: 'Its routes only write, and would send an order to another system.',
  smoke: 'Only --write has a use for it.',
};

onBothDatabases((dialect) => {
  test('a default run passes, reads every feature, and changes no row', async () => {
    const { smoke, login, database, api, asked, failures } = await openEnvironment({ dialect });
    await api.orders.setStatus({ id: 1, status: -1 });
    await api.archives.create({ archiveName: 'Old', providerIds: [1] });
    const env = await login();
    const before = await dump(database);
    const run = await smoke('--fail-on-skip --debug', { env });
    expect([run.failed, run.code, failures]).toEqual([{}, 0, []]);
    expect(run.json).toMatchObject({ ok: true, environment: 'staging', failed: 0, passed: run.json.checks.length });
    expect(run.passed).toMatchObject({ 'orders.list': '2 orders.', 'archives.list': '1 archive.' });

    // Its session has gone again. SQLite remembers the id that it had.
    expect(changedTables(before, await dump(database))).toEqual(dialect === 'sqlite' ? ['sqlite_sequence'] : []);
    expect(asked.filter(({ path }) => /authenticate|logout/.test(path))).toHaveLength(2);

    const called = (await allEndpoints()).filter(({ route }) =>
      run.stderr.includes(`${route.method} ${route.path} in`),
    );
    expect(called.filter(({ route }) => route.effect === 'write')).toEqual([]);
    const left = features.filter((feature) => !called.some((each) => each.feature === feature));
    expect(left, 'Give each feature a check, or a reason in this test').toEqual(Object.keys(unchecked));

    const page = readFileSync(beside('../../docs/ci.md'), 'utf8');
    expect(run.json.checks.map(({ name }) => name).filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
  });
});

test('every role passes in an embedded workspace, and is told what it may not check', async () => {
  const { planner, api } = await openCompanyCli();
  const worked = { ...anOrder, applicator: 'applicator@example.com' };
  for (const order of [worked, worked]) await api.orders.create(order);
  const skipped = {};
  for (const [role, user] of Object.entries(userOfRole)) {
    const run = withChecks(await planner(`smoke --json --as ${user}@example.com`));
    expect([role, run.failed, run.code]).toEqual([role, {}, 0]);
    skipped[role] = run.skipped;
  }
  expect(skipped.superAdmin).toEqual({});
  expect(Object.keys(skipped.admin)).toEqual(['admin.users', 'admin.settings']);
  expect(skipped.reporter['documents.pdf']).toMatch(/^The role reporter may not print/);
  expect(skipped.applicator).not.toHaveProperty('orders.show');
  expect(skipped.applicator['doses.dpa']).toMatch(/^The role applicator may not/);

  const nothing = withChecks(await planner('smoke --json --as reporter@example.com --only jobs'));
  expect([nothing.code, Object.keys(nothing.failed)]).toEqual([1, ['service.anything-checked']]);
  const strict = withChecks(await planner('smoke --json --as csr@example.com --only admin --fail-on-skip'));
  expect([strict.code, Object.keys(strict.failed)]).toEqual([1, ['admin.users', 'admin.settings']]);
});

test('an empty workspace passes, and skips what needs an order', async () => {
  const run = await (await openEnvironment({ empty: true })).smoke();
  expect([run.code, run.failed]).toEqual([0, {}]);
  const needing = ['orders.paging', 'orders.show', 'orders.form', 'search.number', 'search.name', 'documents.pdf'];
  expect(run.skipped).toEqual(Object.fromEntries(needing.map((name) => [name, 'There is no order within reach.'])));
  expect(run.passed['exports.orders']).toMatch(/^A workbook of 0 orders/);
});

test('the built program needs only its variables, and warns of a certificate that ends soon', async () => {
  const { caFile, issue } = openAuthority();
  const { url, token, smoke } = await openEnvironment({ tls: issue({ days: 13 }) });
  // No folder can be made below a device, even by root.
  const nowhere = { HOME: '/dev/null/home', TMPDIR: '/dev/null/tmp' };
  const env = { ...nowhere, PLANNER_URL: url, PLANNER_TOKEN: token, NODE_EXTRA_CA_CERTS: caFile };
  const command = [beside('../../bin/planner.js'), 'smoke', '--only', 'service,exports,documents', '--fail-on-skip'];
  const { stdout, stderr } = await promisify(execFile)(process.execPath, command, { env });
  expect(stdout).toMatch(/^warning +service\.tls +\d+ ms +TLSv1\.3, with a certificate until/m);
  expect(stderr).toMatch(/^Warning: service\.tls: The certificate ends on/);

  expect((await smoke()).failed).toEqual({ 'service.reach': expect.stringContaining('from an unknown authority') });
});

test('a wrong password is tried once, and none is sent to the wrong build or environment', async () => {
  const { smoke, login, asked, database } = await openEnvironment();
  const env = { ...(await login()), PLANNER_PASSWORD: 'Not-the-one-1' };
  const signIns = () => asked.filter(({ path }) => path === '/authenticate').length;
  const run = await smoke('--wait 60', { env });
  expect([run.code, run.failed]).toEqual([1, { 'auth.sign-in': 'POST /authenticate: Invalid username / Password' }]);
  const user = await database.read.selectFrom('users').select('wrongPasswords').where('id', '=', 1).executeTakeFirst();
  expect([signIns(), user.wrongPasswords]).toEqual([1, 1]);

  await smoke('', { env, through: at('/authenticate', () => ({ status: 503 })) });
  expect(signIns()).toBe(1);
  const elsewhere = await smoke('--expect-env qa --expect-version 9.9.9', { env });
  expect([Object.keys(elsewhere.failed), signIns()]).toEqual([['service.version', 'service.environment'], 0]);
  expect((await smoke('', { env: { PLANNER_TOKEN: '' } })).failed).toEqual({
    'auth.sign-in': 'There is nothing to sign in with.',
  });
});

test('the session is ended even when the sign-in breaks the contract', async () => {
  const { smoke, login, database } = await openEnvironment();
  const env = await login();
  const { tokens } = await dump(database);
  const run = await smoke('', {
    env,
    through: at(
      '/authenticate',
      editing((session) => delete session.role),
    ),
  });
  expect(Object.keys(run.failed)).toEqual(['auth.sign-in']);
  expect((await dump(database)).tokens).toEqual(tokens);
});

test('a token warns from 14 days before its end', async () => {
  const { smoke, api } = await openEnvironment({ empty: true });
  async function warningsOf(expires) {
    const { token } = await api.tokens.create({ name: `ci${expires}`, expires, readOnly: true });
    const run = await smoke('--only auth', { env: { PLANNER_TOKEN: token } });
    return [run.code, run.check('auth.sign-in').warnings];
  }
  expect(await warningsOf(15)).toEqual([0, []]);
  expect(await warningsOf(14)).toEqual([0, [expect.stringMatching(/^The token "ci14" ends on/)]]);
});

test('stuck jobs and stuck mail each have their check', async () => {
  const { smoke, api, database } = await openEnvironment({ empty: true });
  const createdAt = new Date(Date.now() - 2 * 3_600_000).toISOString();
  const addRun = (run) =>
    database.write((tx) =>
      tx
        .insertInto('runs')
        .values({ payload: '{}', attempts: 0, createdAt, ...run })
        .execute(),
    );

  await addRun({ kind: 'mail', state: 'held' });
  const unset = await smoke('--only jobs');
  expect([unset.code, unset.check('jobs.mail').warnings]).toEqual([0, [expect.stringContaining('No mail server')]]);
  await api.settings.set({ key: 'mail.host', value: '127.0.0.1' });
  expect((await smoke('--only jobs')).failed).toMatchObject({
    'jobs.mail': expect.stringContaining('1 mail has waited'),
  });
  await addRun({ kind: 'import', state: 'waiting', dueAt: createdAt });
  expect((await smoke('--only jobs')).failed).toHaveProperty(['jobs.stuck'], '1 background run is overdue.');
});

test('--wait outlasts a service that is down, not ready, or still the old build', async () => {
  const { smoke, asked } = await openEnvironment({ empty: true });
  const [old, fresh] = ['a'.repeat(40), 'b'.repeat(40)];
  const building = (appBuildId) =>
    at(
      '/resources/info.json',
      editing((info) => Object.assign(info, { appBuildId })),
    );
  const stages = [at('/ready', () => ({ status: 503 })), building(old), building(fresh)];
  const rounds = (exchange) => asked.filter(({ path }) => path === exchange.path).length;
  const through = (exchange) => stages[Math.min(rounds(exchange), 3) - 1](exchange);

  const run = await smoke('--only service --wait 600 --expect-version bbbbbbb --expect-env Staging', { through });
  expect(run.json).toMatchObject({ ok: true, buildId: fresh });
  expect(run.stderr).toMatch(
    /^Waiting\. GET \/ready: .* 503\.\nWaiting\. It runs planner .*, build a+, not bbbbbbb\.\n$/,
  );

  for (const expected of [fresh, 'aaa']) {
    const stale = await smoke(`--only admin --wait 0 --expect-version ${expected}`, { through: building(old) });
    expect([stale.code, Object.keys(stale.failed)]).toEqual([1, ['service.version']]);
    expect(stale.check('service.version').hint).toContain(expected === fresh ? 'with --wait' : 'at least 7 characters');
  }
  const late = await smoke(`--only service --wait 1 --expect-version ${fresh}`, { through: building(old) });
  expect(late.check('service.version').hint).toMatch(/^It was given 1 s\./);
});

test('a refused token is traced to its variable, and no write is announced', async () => {
  const { smoke } = await openEnvironment({ empty: true });
  const run = await smoke('--write', { env: { PLANNER_TOKEN: 'revoked-long-ago' } });
  expect(run.check('auth.sign-in').hint).toMatch(/^The token came from PLANNER_TOKEN\./);
  expect(run.stderr).not.toContain('Writing to');
});

test.each([
  ['--only order', 'Did you mean'],
  ['--only write', 'needs --write'],
  ['--allow-production', 'only with --write'],
  ['--tap --json', 'no other format'],
  ['--max-latency 0', '--max-latency'],
  ['--expect-version ""', 'Needs a value'],
  ['--json --fields nope', 'nope'],
])('"%s" is wrong usage', async (flags, message) => {
  const { code, stderr } = await openCli().planner(`smoke ${flags}`);
  expect([code, stderr]).toEqual([2, expect.stringContaining(message)]);
});

test('a job that lacks its URL is told the variable', async () => {
  const { code, stderr } = await openCli().planner('smoke');
  expect([code, stderr]).toEqual([2, expect.stringContaining('PLANNER_URL')]);
});
