import { expect, test } from 'vitest';
import { refusal, userOfRole, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { eva, outcome, password, withEva } from './support.ts';

test('no role can raise its own rights', async () => {
  const { as } = await withEva();
  for (const [role, name] of Object.entries(userOfRole).filter(([role]) => role !== 'superAdmin')) {
    const api = as(name);
    const before = await api.auth.myAccount();
    const body = { ...eva, username: before.username, role: 'superAdmin', region: 3, wsVersion: '1' };
    const after = await api.account.update(body);
    expect(after).toEqual({ ...before, firstname: 'Eva', lastname: 'Łąka', version: before.version + 1 });
    expect(await outcome(api.account.update({ providersIds: [3] }))).toBe('invalid');
    expect(await api.account.allowedRoles()).toEqual([]);
    for (const call of [
      () => api.users.update({ id: before.id, role: 'superAdmin' }),
      () => api.users.create({ ...eva, username: 'new@example.com', newPassword: password }),
      () => api.tokens.create({ name: 'theirs', user: 'admin@example.com' }),
    ]) {
      expect(await outcome(call()), role).toBe('forbidden');
    }
    const hasSelector = ['admin', 'technicalManager', 'reporter'].includes(role);
    expect(await outcome(api.account.changeRegion({ region: 3 })), role).toBe(hasSelector ? 'ok' : 'forbidden');
  }
  expect(await as('admin').account.allowedRoles()).toHaveLength(10);
});

test('changing the email needs the password', async () => {
  const { holding, signIn } = await withEva();
  const { account } = holding((await signIn()).token);
  const username = 'eva@example.org';
  expect(await wrongFields(account.update({ username: 'eva', firstname: '' }))).toEqual({
    username: 'This is not a valid email.',
    firstname: 'This is required.',
  });
  for (const proof of [{}, { password: 'wrong' }]) {
    expect(await wrongFields(account.update({ username, ...proof }))).toHaveProperty('password');
  }
  expect(await wrongFields(account.update({ username: 'ana@example.com', password }))).toEqual({
    username: 'Already exists',
  });
  await account.update({ username, password });
  expect([await outcome(signIn()), await outcome(signIn({ username }))]).toEqual(['unauthenticated', 'ok']);
});

onBothDatabases((dialect) => {
  test('a change of region answers a new token, which ends with the session that it came from', async () => {
    const { serve, signIn, holding, works, wait } = await withEva(dialect);
    const { url } = await serve();
    async function moved({ token }) {
      const request = { method: 'PUT', headers: { 'x-token-access': token }, body: '{"region": 3}' };
      return { token: (await fetch(`${url}/v1/planner/my/region`, request)).headers.get('x-token-access') };
    }
    const first = await signIn();
    const next = await moved(first);
    expect(next.token).not.toBe(first.token);
    expect((await holding(next.token).customers.page()).content).toMatchObject([{ number: '300101' }]);
    await holding(next.token).auth.signOut();
    expect([await works(first), await works(next)]).toEqual([false, false]);

    const second = await signIn();
    wait({ minutes: 719 });
    const late = await moved(second);
    expect(await works(late)).toBe(true);
    wait({ minutes: 1 });
    expect(await works(late)).toBe(false);
  });

  test('a named token outlives the password, and ends on its day or when it is revoked', async () => {
    const { holding, signIn, works, wait, database } = await withEva(dialect);
    const session = holding((await signIn()).token);
    const [ci, cron] = [
      await session.tokens.create({ name: 'ci', expires: 100 }),
      await session.tokens.create({ name: 'cron' }),
    ];
    expect(await wrongFields(session.tokens.create({ name: 'ci' }))).toHaveProperty('name');
    const stored = await database.read.selectFrom('tokens').selectAll().execute();
    expect(JSON.stringify([stored, await session.tokens.list()])).not.toContain(ci.token);
    await session.auth.signOut();

    wait({ days: 99 });
    expect([await outcome(signIn()), await works(ci)]).toEqual(['credentialsExpired', true]);
    wait({ days: 1 });
    expect((await refusal(holding(ci.token).auth.myAccount())).message).toBe('The token "ci" ended on 2026-12-23.');

    const { tokens } = holding(cron.token);
    expect(await outcome(tokens.create({ name: 'longer', expires: 300 }))).toBe('forbidden');
    const child = await tokens.create({ name: 'child' });
    expect(child.expiresAt).toBe('2027-09-14T08:00:00.000Z');
    await tokens.revoke({ name: 'cron' });
    expect([await works(cron), await works(child)]).toEqual([false, false]);
  });
});

test('a read-only token reads, and changes nothing', async () => {
  const { api, holding } = await withEva();
  const reader = holding((await api.tokens.create({ name: 'ci', readOnly: true })).token);
  expect(await reader.users.page()).toMatchObject({ totalElements: 11 });
  for (const call of [
    () => reader.rooms.disable({ id: 1 }),
    () => reader.rooms.disable({ id: 1 }, { dryRun: true }),
    () => reader.tokens.create({ name: 'full' }),
    () => reader.account.changeRegion({ region: 2 }),
  ]) {
    expect(await outcome(call())).toBe('forbidden');
  }
});

test("only a super admin sees or revokes other users' tokens", async () => {
  const { api, as } = await withEva();
  await api.tokens.create({ name: 'ci', user: 'ana@example.com' });
  expect(await as('csr').tokens.list()).toEqual([]);
  expect(await outcome(as('csr').tokens.list({ user: 'ana@example.com' }))).toBe('forbidden');
  expect(await outcome(as('csr').tokens.revoke({ name: 'ci' }))).toBe('not_found');

  await as('csr').tokens.create({ name: 'ci' });
  expect((await refusal(api.tokens.revoke({ name: 'ci' }))).message).toContain('--user csr@example.com');
  await api.tokens.revoke({ name: 'ci', user: 'csr@example.com' });
  expect(await api.tokens.list()).toMatchObject([{ name: 'ci', user: 'ana@example.com' }]);
});
