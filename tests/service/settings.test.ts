import { expect, test } from 'vitest';
import { Problem } from '../../src/domain/fields.ts';
import { mailServerOf } from '../../src/domain/mail/server.ts';
import { readSettings } from '../../src/domain/settings.ts';
import { openCompany, refusal, wrongFields } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';

onBothDatabases((dialect) => {
  test('a setting is set and put back, and its history holds only real changes', async () => {
    const { api, as } = await openCompany({ dialect });
    const key = 'signIn.blockAfter';
    expect(await api.settings.set({ key, value: '3' })).toMatchObject({ value: 3, isSet: true });
    await api.settings.set({ key, value: 3 });
    await api.settings.set({ key: 'buildEnv', value: 'staging' });
    await as('admin', { dryRun: true }).settings.set({ key, value: 9 });
    expect(await api.settings.unset({ key })).toMatchObject({ value: 5, isSet: false });
    await api.settings.unset({ key });
    expect(await api.settings.history({ key })).toMatchObject([
      { user: 'admin@example.com', action: 'set', changes: [{ field: key, from: 5, to: 3 }] },
      { action: 'unset', changes: [{ from: 3, to: 5 }] },
    ]);
  });

  test('no answer holds a secret', async () => {
    const { api } = await openCompany({ dialect });
    const key = 'mail.password';
    const answers = [
      await api.settings.set({ key, value: 'hunter-1' }),
      await api.settings.set({ key, value: 'hunter-2' }),
      await api.settings.list(),
      await wrongFields(api.settings.set({ key, value: 'hunter'.repeat(3000) })),
      await wrongFields(api.settings.set({ key, value: 'hunter\0' })),
      await wrongFields(api.settings.set({ key: 'mail.pasword', value: 'hunter-3' })),
      await api.settings.unset({ key }),
      await api.settings.history({}),
    ];
    expect(JSON.stringify(answers)).not.toContain('hunter');
    expect(answers[0]).toMatchObject({ value: null, isSet: true, secret: true });
    expect(await api.settings.history({ key })).toHaveLength(3);
  });
});

test('a wrong key or value is refused with the mend', async () => {
  const { api } = await openCompany();
  const why = (key, value) => wrongFields(api.settings.set({ key, value }));
  expect((await why('mail.hots', 'x')).key).toContain('mail.host');
  expect((await why('constructor', 'x')).key).toContain('There is no setting');
  expect((await why('mail.host', 'smtp://example.com:25')).value).toContain('no scheme and no port');
  expect((await why('mail.sender', 'A\r\nBcc: e@example.com <a@example.com>')).value).toContain('Write it like');
  expect((await why('mail.security', 'ssl')).value).toContain('starttls');
  expect(await why('mail.port', 65_536)).toHaveProperty('value');
  expect((await refusal(api.settings.set({ key: 'buildEnv', value: ' ' }))).hint).toContain('settings unset buildEnv');
});

test('an admin reaches neither the settings nor the outbox', async () => {
  const { settings, mail } = (await openCompany()).as('csr');
  const calls = [
    settings.list(),
    settings.set({ key: 'buildEnv', value: 'test' }),
    settings.unset({ key: 'buildEnv' }),
    settings.history({}),
    mail.page({}),
    mail.get({ id: 1 }),
    mail.retry({ id: 1 }),
    mail.test({ to: 'ana@example.com' }),
  ];
  for (const { code } of await Promise.all(calls.map(refusal))) expect(code).toBe('forbidden');
});

test('the port follows the encryption, and a password never leaves this machine in clear', () => {
  const server = (others) =>
    mailServerOf(
      readSettings(
        new Map(Object.entries({ 'mail.host': 'smtp.example.com', 'mail.sender': 'p@example.com', ...others })),
      ),
    );
  expect(['starttls', 'tls', 'none'].map((each) => server({ 'mail.security': each }).port)).toEqual([587, 465, 25]);
  const clear = { 'mail.security': 'none', 'mail.user': 'planner', 'mail.password': 'secret' };
  expect(server(clear)).toBeInstanceOf(Problem);
  expect(server({ ...clear, 'mail.host': '127.0.0.1.example.com' })).toBeInstanceOf(Problem);
  expect(server({ ...clear, 'mail.host': 'localhost' })).toHaveProperty('login.user', 'planner');
});
