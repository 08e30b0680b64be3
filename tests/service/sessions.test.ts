import { expect, test } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { recoverUser } from '../../src/service/workspace/company.ts';
import { openProgram } from '../cli/support.ts';
import { openCompanyCli } from '../support/cli.ts';
import { alter, openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

const password = 'Apple-2026';
const eva = { username: 'Eva@Example.com', firstname: 'Eva', lastname: 'Example', role: 'planner', providers: '4101' };

async function withEva(dialect = 'sqlite') {
  const time = { now: new Date('2026-09-14T08:00:00Z') };
  const company = await openCompany({ dialect, clock: () => time.now });
  const { id } = await company.api.users.create({ ...eva, newPassword: password });
  const holding = (token?) => createApi(inProcessTransport(company.service, { kind: 'token', token }));
  const signIn = (more?) => holding().auth.signIn({ username: 'EVA@example.com', password, ...more });
  return { ...company, id, time, holding, signIn };
}

onBothDatabases((dialect) => {
  test('a new user signs in twice, and signing out ends only that session', async () => {
    const { holding, signIn, database } = await withEva(dialect);
    const [desk, laptop] = [await signIn(), await signIn()];
    expect(await holding(desk.token).auth.myAccount()).toMatchObject({ username: 'eva@example.com', role: 'planner' });

    const rows = await Promise.all(
      ['tokens', 'users'].map((table) => database.read.selectFrom(table).selectAll().execute()),
    );
    for (const secret of [password, desk.token.slice(4)]) expect(JSON.stringify(rows)).not.toContain(secret);
    expect(await refusal(holding(rows[0][0].hash).auth.myAccount())).toMatchObject({ code: 'unauthenticated' });

    await holding(desk.token).auth.signOut();
    expect(await refusal(holding(desk.token).auth.myAccount())).toMatchObject({ code: 'unauthenticated' });
    expect(await holding(laptop.token).auth.myAccount()).toMatchObject({ role: 'planner' });
  });

  test('only a super admin creates users, and hears of every wrong field at once', async () => {
    const { api, as } = await openCompany({ dialect });
    expect(await refusal(as('csr').users.create({ ...eva, newPassword: password }))).toMatchObject({
      code: 'forbidden',
    });
    const wrong = { ...eva, username: 'ANA@example.com', lastname: ' ', providers: '9999', newPassword: 'apple' };
    expect(await wrongFields(api.users.create(wrong))).toEqual({
      username: 'Already exists',
      lastname: 'This is required.',
      providers: expect.stringContaining('There is no provider "9999"'),
      newPassword: expect.stringContaining("The password doesn't meet the security requirements"),
    });
  });
});

test('a wrong password, an unknown user and a user without a password get one answer', async () => {
  const { signIn } = await withEva();
  for (const wrong of [
    { password: 'apple-2026' },
    { username: 'nobody@example.com' },
    { username: 'admin@example.com', password: '' },
  ]) {
    expect(await refusal(signIn(wrong))).toMatchObject({
      code: 'unauthenticated',
      message: 'Invalid username / Password',
    });
  }
});

test('a session ends after 12 hours unless remembered, when its user is disabled, and on recovery', async () => {
  const { holding, signIn, time, database, id } = await withEva();
  const [plain, remembered] = [await signIn(), await signIn({ rememberMe: true })];
  const works = ({ token }) =>
    holding(token)
      .auth.myAccount()
      .then(Boolean, () => false);
  expect([plain.expiresAt, remembered.expiresAt]).toEqual(['2026-09-14T20:00:00.000Z', '2026-10-14T08:00:00.000Z']);
  time.now = new Date('2026-09-14T20:00:00Z');
  expect([await works(plain), await works(remembered)]).toEqual([false, true]);

  await alter(database, 'users', id, { enabled: 0 });
  expect(await works(remembered)).toBe(false);
  await recoverUser(database.write, eva.username, 'Pear-2027', time.now);
  expect([await works(remembered), await works(await signIn({ password: 'Pear-2027' }))]).toEqual([false, true]);
});

test("the built program hashes at OWASP's cost, and a hash is checked at the cost that it names", async () => {
  const { home, database, service } = await openCompanyCli();
  const child = openProgram({ PLANNER_HOME: home }).start('recover admin@example.com --password-stdin');
  child.stdin.end(password);
  expect(await child.ended).toBe(0);
  const admin = await database.read.selectFrom('users').select('passwordHash').where('id', '=', 1).executeTakeFirst();
  expect(admin.passwordHash).toMatch(/^scrypt\$32768\$8\$3\$/);
  const { auth } = createApi(inProcessTransport(service, { kind: 'token' }));
  expect(await auth.signIn({ username: 'admin@example.com', password })).toHaveProperty('token');
});
