import { expect, test } from 'vitest';
import { candidates } from '../../src/resources/pickers.ts';
import { wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { eva, outcome, password, withEva } from './support.ts';

const bo = { ...eva, username: 'bo@example.com', newPassword: password };
const namesOf = (users) => users.map(({ username }) => username.split('@')[0]).join(' ');

onBothDatabases((dialect) => {
  test('the list has every filter, starts by id, and pages', async () => {
    const { api, id } = await withEva(dialect);
    await api.users.update({ id, firstname: "100%_O'Neil", enabled: false, region: 'NAR' });
    for (const [request, expected] of [
      [{ pageSize: 3 }, 'admin csr coordinator'],
      [{ pageSize: 3, page: 4 }, 'provider eva'],
      [{ pageSize: 2, sort: { field: 'username', dir: 'desc' } }, 'technical reporter'],
      [{ name: 'LAKA eva@' }, 'eva'],
      [{ name: '%' }, 'eva'],
      [{ name: "_o'n" }, 'eva'],
      [{ role: ['ADMIN', 6] }, 'csr reporter eva'],
      [{ providers: '4101' }, 'planner applicator ana provider'],
      [{ providersIds: [2, 3] }, 'ana'],
      [{ countries: 'PL' }, 'manager'],
      [{ enabled: false }, 'eva'],
      [{ role: 'admin', enabled: true, blocked: false }, 'csr'],
      [{ regions: 'NAR' }, 'eva'],
    ]) {
      expect.soft(namesOf((await api.users.page(request)).content), JSON.stringify(request)).toBe(expected);
    }
    expect(await wrongFields(api.users.page({ providers: '9999' }))).toHaveProperty('providers');
  });

  test('disabling a user, or changing their role or password, ends their sessions and tokens for good', async () => {
    const { api, id, signIn, works } = await withEva(dialect);
    for (const [change, survives] of [
      [{ firstname: 'Evi', newPassword: '' }, true],
      [{ role: 'reporter' }, false],
      [{ enabled: false }, false],
      [{ newPassword: 'Pear-2027' }, false],
    ]) {
      const held = [await signIn(), await api.tokens.create({ name: Object.keys(change)[0], user: eva.username })];
      await api.users.update({ id, ...change });
      await api.users.enable({ id });
      expect(await Promise.all(held.map(works)), JSON.stringify(change)).toEqual([survives, survives]);
    }
    expect(JSON.stringify(await api.users.history({ id }))).not.toMatch(/Pear|scrypt/);
  });

  test('the last enabled super admin stays one, even when two step down at once', async () => {
    const { api, as, id } = await withEva(dialect);
    expect(await wrongFields(api.users.update({ id: 1, role: 'admin' }))).toEqual({
      role: expect.stringContaining('last enabled super admin'),
    });
    expect(await outcome(api.users.disable({ id: 1 }))).toBe('invalid');

    await api.users.update({ id, role: 'superAdmin' });
    expect(await outcome(api.users.setStatus({ enabled: false, users: [id, 1] }))).toBe('invalid');
    const both = [api.users.update({ id: 1, role: 'admin' }), as('eva').users.disable({ id })];
    expect((await Promise.all(both.map(outcome))).sort()).toEqual(['invalid', 'ok']);
  });

  test('a picker offers the enabled field staff of the providers within reach', async () => {
    const { api, as } = await withEva(dialect);
    await api.users.create({ ...bo, role: 'applicator', providers: '4301' });
    await api.users.setStatus({ enabled: false, users: ['provider@example.com'] });
    const offered = async (name, text) => (await candidates(as(name), 'users', text)).map(({ reference }) => reference);
    expect(await offered('planner', '')).toEqual(['ana@example.com', 'applicator@example.com']);
    expect(await offered('csr', 'laka')).toEqual(['bo@example.com']);
    expect(namesOf(await api.users.ofProvider({ id: 3 }))).toBe('ana bo');
    expect(await outcome(as('planner').users.ofProvider({ id: 3 }))).toBe('not_found');
  });
});

test('providers, countries and the licence follow the role', async () => {
  const { api } = await withEva();
  const create = (more) => api.users.create({ ...bo, ...more }, { dryRun: true });
  for (const [more, field] of [
    [{ role: 'planner' }, 'providers'],
    [{ role: 'planner', providers: '4101,4103' }, 'providers'],
    [{ role: 'serviceProvider', providers: '4101,4103' }, 'providers'],
    [{ role: 'admin', countryCodes: ['PL'] }, 'countryCodes'],
    [{ role: 'coordinator', licenseNumber: 'L-1' }, 'licenseNumber'],
    [{ newPassword: undefined }, 'newPassword'],
  ]) {
    expect(Object.keys(await wrongFields(create(more))), JSON.stringify(more)).toEqual([field]);
  }
  expect(await wrongFields(create({ role: 'accountManager' }))).toEqual({
    countryCodes: 'There needs to be at least one country selected!',
  });
  expect(await outcome(create({ newPassword: 'apple' }))).toBe('formatPasswordError');
  for (const role of ['coordinator', 'technicalManager', 'plannerApplicator', 'applicator']) {
    expect((await create({ role, providersIds: [1, 2] })).providers).toHaveLength(2);
  }
  expect(await create({ role: 'accountManager', countryCodes: ['jp'] })).toMatchObject({ region: 4 });

  const { id } = await api.users.create({ ...bo, role: 'serviceProvider', providers: '4301', licenseNumber: 'L-1' });
  expect(await api.users.update({ id, role: 'planner' })).toMatchObject({ region: 3, licenseNumber: null });
});

test('a user can be sent back as read, a stale edit is refused, and the history says who changed what', async () => {
  const { api } = await withEva();
  const read = await api.users.find({ reference: 'Manager@example.com' });
  const saved = await api.users.update({ ...read, lastname: 'Nowak' });
  expect(saved).toEqual({ ...read, lastname: 'Nowak', version: read.version + 1 });
  expect(await outcome(api.users.update({ ...read, firstname: 'Jan' }))).toBe('conflict');
  expect(await api.users.history({ id: read.id })).toMatchObject([
    { user: 'admin@example.com', action: 'edit', changes: [{ field: 'lastname', from: 'Example', to: 'Nowak' }] },
  ]);
});

test('a bulk change applies to all of its users or to none', async () => {
  const { api } = await withEva();
  const disabled = async () => namesOf((await api.users.page({ enabled: false })).content);
  expect(await wrongFields(api.users.setStatus({ enabled: false, users: [2, 99] }))).toHaveProperty('users');
  expect(await disabled()).toBe('');
  await api.users.setStatus({ enabled: false, users: [2, { id: 3 }, 'ana@example.com'] });
  expect(await disabled()).toBe('csr coordinator ana');
  await api.users.setStatus({ enabled: true, users: ['2', 3] });
  expect(await disabled()).toBe('ana');
});
