import { sql } from 'kysely';
import { describe, expect, onTestFinished, test } from 'vitest';
import { connectDatabase } from '../../src/service/db/database.ts';
import { formatVersion, migrateToLatest, storedVersion, writeMeta } from '../../src/service/db/format.ts';
import { takeLock } from '../../src/service/db/lock.ts';
import { RunBoard } from '../../src/service/runs/board.ts';
import { createService } from '../../src/service/service.ts';
import { holdLock, kna1Of } from '../imports/long-work.ts';
import { anOrder, openCompany, refusal } from '../support/company.ts';
import { emptyDatabase, onBothDatabases, postgresUrl } from '../support/databases.ts';
import { openSmtp } from '../support/smtp.ts';
import { ask, clientOf, openAgain, openInstance, openSocket, tokenOf, until } from './support.ts';

const eva = { username: 'eva@example.com', firstname: 'Eva', lastname: 'E', role: 'admin', newPassword: 'Apple-2026' };

describe.skipIf(!postgresUrl)('several instances on one PostgreSQL', () => {
  test('share sessions, failed sign-ins, order numbers and the outbox', async () => {
    const { api, database, location } = await openCompany({ dialect: 'postgres' });
    const smtp = await openSmtp();
    await smtp.serveFor(api, { 'signIn.addressLimit': 2 });
    await api.users.create(eva);
    const recipients = ['a', 'b', 'c', 'd'].map((name) => `${name}@example.com`);
    for (const to of recipients) await api.mail.test({ to });
    const [one, other] = await Promise.all([openInstance(location), openInstance(location)]);

    const signIn = ({ url }, password) => clientOf(url).auth.signIn({ username: eva.username, password });
    const { token } = await signIn(one, eva.newPassword);
    const clients = [clientOf(one.url, token), clientOf(other.url, token)];
    const orders = await Promise.all([0, 1, 0, 1, 0, 1].map((index) => clients[index].orders.create(anOrder)));
    expect(orders.map(({ number }) => number - 100000).sort()).toEqual([1, 2, 3, 4, 5, 6]);
    await clients[1].auth.signOut();
    expect((await refusal(clients[0].auth.myAccount())).code).toBe('unauthenticated');

    await Promise.all([refusal(signIn(one, 'wrong')), refusal(signIn(other, 'wrong'))]);
    expect((await refusal(signIn(one, eva.newPassword))).errorCode).toBe('tooManyRequests');

    const unsent = database.read.selectFrom('runs').select('id').where('state', '!=', 'done');
    await until(async () => expect(await unsent.execute()).toEqual([]));
    expect(smtp.inbox.flatMap(({ rcpt }) => rcpt).sort()).toEqual(recipients);
    expect([...one.logged(), ...other.logged()].filter(({ level }) => level !== 'info')).toEqual([]);
  });

  test("one follows an import that another works on, even while all of that one's writes wait", async () => {
    const { database, location } = await openCompany({ dialect: 'postgres', empty: true });
    const token = await tokenOf(database);
    const accepting = clientOf((await openSocket(createService(database, { board: new RunBoard() }))).url, token);
    const notices = [];
    const options = { files: [kna1Of(3)], notify: (notice) => notices.push(notice) };
    const answer = accepting.imports.customersAndRooms({ partial: true }, options);
    await until(() => expect(notices).toContainEqual({ kind: 'accepted', id: 1 }));
    const release = await holdLock(database);

    const working = clientOf((await openInstance(location)).url, token);
    await until(async () => expect((await database.read.selectFrom('runs').selectAll().execute())[0].attempts).toBe(1));
    const writes = Array.from({ length: 12 }, (_, index) => working.seasons.create({ name: `Season ${index}` }));
    await until(async () => expect((await accepting.imports.report({ id: 1 })).progress).toMatchObject({ rows: 3 }));
    await until(() => expect(notices.map(({ kind }) => kind)).toContain('progress'));
    await release();
    expect(await answer).toMatchObject({ status: 'committed', created: 3 });
    await Promise.all(writes);
  });

  test('migrate in turn when they start together', async () => {
    const location = await emptyDatabase('postgres');
    const databases = await Promise.all([1, 2, 3].map(() => connectDatabase(location)));
    for (const database of databases) onTestFinished(() => database.close());
    await Promise.all(databases.map((database) => database.write((tx) => migrateToLatest(tx, database))));
    expect(await storedVersion(databases[0].read, 'postgres')).toBe(formatVersion);
  });

  test('hold back a write while a newer one migrates, and then refuse it', async () => {
    const { api, database, location } = await openCompany({ dialect: 'postgres', empty: true });
    const { refused } = await (await openAgain(location)).write(async (tx) => {
      await takeLock(tx, 'postgres', 'migrations');
      const refused = refusal(api.seasons.create({ name: 'Late' }));
      const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event = 'advisory'`;
      await until(async () => expect((await waiting.execute(database.read)).rows).toHaveLength(1));
      await writeMeta(tx, 'formatVersion', '999');
      return { refused };
    });
    expect((await refused).message).toContain('format 999');
  });
});

onBothDatabases((dialect) => {
  test('instances share the request rate, for which a few requests write nothing, and refuse a newer format', async () => {
    const { api, database, location } = await openCompany({ dialect });
    await api.settings.set({ key: 'requests.perMinute', value: 100 });
    let now = new Date('2026-09-14T08:00:45Z');
    const start = async () => (await openSocket(createService(await openAgain(location), { clock: () => now }))).url;
    const [one, other] = [await start(), await start()];
    const [token, colleague] = [await tokenOf(database), await tokenOf(database, 2)];
    const account = (url, own = token) => ask(`${url}/v1/planner/my/getMyAccount`, { token: own });
    const send = (url, count) => Promise.all(Array.from({ length: count }, () => account(url)));
    const shared = async () => (await database.read.selectFrom('tallies').select('count').execute())[0]?.count;

    await send(one, 4);
    await database.writeUpkeep(async () => undefined);
    expect(await shared()).toBeUndefined();
    for (let sent = 5; sent <= 95; sent += 5) {
      expect((await send(one, sent === 5 ? 1 : 5)).every(({ ok }) => ok)).toBe(true);
      await until(async () => expect(await shared()).toBe(sent));
    }
    expect((await send(other, 5)).every(({ ok }) => ok)).toBe(true);
    await until(async () => expect(await shared()).toBe(100));
    const refused = await account(other);
    expect([refused.status, refused.headers.get('retry-after')]).toEqual([429, '15']);
    expect([(await account(other, colleague)).status, (await ask(`${other}/ready`)).status]).toEqual([200, 200]);
    now = new Date('2026-09-14T08:01:00Z');
    expect((await account(other)).status).toBe(200);

    await database.write((tx) => writeMeta(tx, 'formatVersion', '999'));
    expect((await refusal(clientOf(other, token).seasons.create({ name: 'Late' }))).message).toContain('format 999');
    now = new Date('2026-09-14T08:01:01Z');
    for (const answer of [await account(other), await ask(`${other}/ready`)]) {
      expect([answer.status, await answer.json()]).toMatchObject([503, { errorCode: 'newerFormat' }]);
    }
    expect((await ask(`${other}/health`)).status).toBe(200);
  });
});

test('requests without a valid token count against their address, and keep no user out', async () => {
  const { api, database, service } = await openCompany({ empty: true, clock: () => new Date('2026-09-14') });
  await api.settings.set({ key: 'requests.perMinute', value: 100 });
  const { url } = await openSocket(service);
  const stranger = clientOf(url, 'pln_unknown');
  for (let sent = 0; sent < 100; sent++)
    expect((await refusal(stranger.auth.myAccount())).code).toBe('unauthenticated');
  expect((await refusal(stranger.info.get())).message).toBe('Too many requests from your address.');
  expect(await clientOf(url, await tokenOf(database)).auth.myAccount()).toMatchObject({ id: 1 });
});
