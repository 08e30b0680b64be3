import { expect, test, vi } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { addressOf } from '../../src/service/auth/origin.ts';
import { createTurns } from '../../src/service/auth/turns.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { createService } from '../../src/service/service.ts';
import { refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { eva, inARow, outcome, password, withEva } from './support.ts';

const wrong = { password: 'Wrong-2026' };
const fiveThenBlocked = [...Array(5).fill('unauthenticated'), 'BLOCKED'];

onBothDatabases((dialect) => {
  test('five wrong passwords in a row block a user, until they are unlocked', async () => {
    const { api, signIn, works, id } = await withEva(dialect);
    await inARow(4, () => signIn(wrong));
    const session = await signIn();
    expect(await inARow(6, () => signIn(wrong))).toEqual(fiveThenBlocked);
    expect(await outcome(signIn())).toBe('BLOCKED');
    expect(await works(session), "a stranger's guesses sign nobody out").toBe(true);
    expect((await api.users.page({ blocked: true })).content).toMatchObject([{ id, blockedByPassword: true }]);

    await api.users.unlock({ users: [id] });
    expect([await outcome(signIn(wrong)), await outcome(signIn())]).toEqual(['unauthenticated', 'ok']);
    expect((await api.users.history({ id })).map(({ action }) => action)).toEqual(['create', 'block', 'unlock']);
  });

  test('in parallel, right passwords block nobody and wrong ones get five answers', async () => {
    const { signIn } = await withEva(dialect);
    const atOnce = (more) => Promise.all(Array.from({ length: 12 }, () => outcome(signIn(more))));
    expect(await atOnce()).toEqual(Array(12).fill('ok'));
    expect((await atOnce(wrong)).sort()).toEqual([...Array(7).fill('BLOCKED'), ...Array(5).fill('unauthenticated')]);
  });

  test("an address's failures are limited across instances, for five minutes", async () => {
    const { api, signIn, database, wait } = await withEva(dialect);
    await api.settings.set({ key: 'signIn.addressLimit', value: '3' });
    expect(await inARow(4, () => signIn())).toEqual(Array(4).fill('ok'));
    await inARow(3, (index) => signIn({ username: `nobody${index}@example.com` }));

    const second = createService(database, { clock: () => new Date('2026-09-14T08:04:59Z') });
    const other = createApi(inProcessTransport(second, { kind: 'token', token: undefined }));
    expect(await outcome(other.auth.signIn({ username: eva.username, password }))).toBe('tooManyRequests');
    wait({ minutes: 5 });
    expect(await outcome(signIn())).toBe('ok');
  });
});

test('an unknown or disabled user gets the answers, and costs the work, of a wrong password', async () => {
  const { api, signIn, hashes } = await withEva();
  await api.users.create({ ...eva, username: 'off@example.com', enabled: false, newPassword: wrong.password });
  const stories = [];
  for (const username of [eva.username, 'nobody@example.com', 'off@example.com']) {
    const story = [];
    for (let tries = 0; tries < 6; tries++) {
      const before = hashes.started;
      story.push([(await refusal(signIn({ username, ...wrong }))).toJSON(), hashes.started - before]);
    }
    stories.push(story);
  }
  expect(stories[0][0]).toMatchObject([{ message: 'Invalid username / Password' }, 1]);
  expect(stories).toEqual(Array(3).fill(stories[0]));
});

test('a password expires after 90 days, and only its holder learns so and replaces it', async () => {
  const { api, signIn, holding, wait, works } = await withEva();
  const renew = (more) => holding().auth.renewPassword({ username: eva.username, password, ...more });
  wait({ days: 90, minutes: -1 });
  const old = await signIn();
  wait({ minutes: 1 });
  expect([await outcome(signIn()), await outcome(signIn(wrong))]).toEqual(['credentialsExpired', 'unauthenticated']);

  expect(await outcome(renew({ ...wrong, newPassword: 'Pear-2027' }))).toBe('unauthenticated');
  expect(await inARow(3, (index) => renew({ newPassword: ['', 'pear', password][index] }))).toEqual([
    'emptyNewPasswordError',
    'formatPasswordError',
    'samePasswords',
  ]);
  const session = await renew({ newPassword: 'Pear-2027', rememberMe: true });
  expect(session).toMatchObject({
    expiresAt: '2027-01-12T08:00:00.000Z',
    passwordExpiresAt: '2027-03-13T08:00:00.000Z',
  });
  expect([await works(old), await works(session)]).toEqual([false, true]);

  await api.settings.set({ key: 'password.expiryDays', value: '0' });
  wait({ days: 1000 });
  expect(await outcome(signIn({ password: 'Pear-2027' }))).toBe('ok');
});

test('over HTTP, expired is 418, blocked is 402 and too many is 429', async () => {
  const { api, serve, wait } = await withEva();
  await api.settings.set({ key: 'signIn.blockAfter', value: '1' });
  await api.settings.set({ key: 'signIn.addressLimit', value: '2' });
  const { url, failures } = await serve();
  wait({ days: 90 });
  const answers = [];
  for (const more of [{}, wrong, {}, {}]) {
    const body = JSON.stringify({ username: eva.username, password, rememberMe: false, ...more });
    answers.push(await fetch(`${url}/authenticate`, { method: 'POST', body }));
  }
  expect(answers.map(({ status }) => status)).toEqual([418, 401, 402, 429]);
  expect([answers[3].headers.get('retry-after'), failures]).toEqual(['300', []]);
});

test('while sign-ins queue, two are hashed at a time, the excess is refused, and other requests go on', async () => {
  const { api, signIn, hashes } = await withEva();
  let open: () => void;
  hashes.gate = new Promise((resolve) => {
    open = resolve;
  });
  const outcomes = [];
  const all = Array.from({ length: 80 }, async () => outcomes.push(await outcome(signIn())));
  await vi.waitFor(() => expect(outcomes).toHaveLength(14), { timeout: 20_000 });
  expect(new Set(outcomes)).toEqual(new Set(['tooManyRequests']));
  expect(await api.rooms.disable({ id: 1 })).toMatchObject({ enabled: false });

  open();
  await Promise.all(all);
  expect([outcomes.filter((each) => each === 'ok').length, hashes.mostAtOnce]).toEqual([66, 2]);
});

test('addresses take turns', async () => {
  const takeTurn = createTurns();
  const order = [];
  await Promise.all([...'aaaaaab'].map((address) => takeTurn(address, async () => order.push(address))));
  expect(order.join('')).toBe('aaabaaa');
});

test('X-Forwarded-For counts only as far as proxies are trusted, and an IPv6 network is one address', () => {
  const origin = { address: '::ffff:192.0.2.1', forwardedFor: '203.0.113.9, 198.51.100.7' };
  expect([0, 1, 2, 3].map((proxies) => addressOf(origin, proxies))).toEqual([
    '192.0.2.1',
    '198.51.100.7',
    '203.0.113.9',
    '192.0.2.1',
  ]);
  for (const address of ['2001:db8::1', '2001:0DB8:0:0:ffff::2']) {
    expect(addressOf({ address }, 0)).toBe('2001:db8:0:0::/64');
  }
});
