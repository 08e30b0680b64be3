import { expect, test } from 'vitest';
import { queueMail } from '../../src/service/mail/outbox.ts';
import { refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { reply } from '../support/smtp.ts';
import { letter, openOutbox, openSendingOutbox } from './outbox.ts';

const refuse = (code, text) => () => Promise.reject(reply(code, text));
const login = { 'mail.user': 'planner', 'mail.password': 'Old-Secret-1' };

onBothDatabases((dialect) => {
  test('mail stays in the outbox without a server, and goes out as written once there is one', async () => {
    const { api, smtp, queue, drain, mail } = await openOutbox(dialect);
    const written = { subject: 'Sad Łąkowy, 第1冷蔵庫', text: 'Grójec\n.\n.dot\nend\n' };
    await queue({ ...written, to: ['ana@example.com', 'jo@example.com', 'ana@example.com'] });
    expect(await drain()).toEqual([expect.stringContaining('Mail 1 is on hold. No mail server is set.')]);
    expect(await mail()).toMatchObject({ status: 'held', attempts: 0, nextAttemptAt: null });
    expect(await drain()).toEqual([]);

    await smtp.serveFor(api);
    expect(await drain()).toEqual([]);
    await drain();
    expect(smtp.inbox).toMatchObject([
      {
        ...written,
        rcpt: ['ana@example.com', 'jo@example.com'],
        from: { value: [{ name: 'Planner', address: 'planner@example.com' }] },
      },
    ]);
    expect(await mail()).toMatchObject({ status: 'sent', attempts: 1, messageId: smtp.inbox[0].messageId });
    expect((await refusal(api.mail.retry({ id: 1 }))).message).toBe('Mail 1 has already been sent.');
  });

  test('neither a cause that is rolled back nor a dry run leaves a mail', async () => {
    const { api, as, database, smtp, clock, drain } = await openSendingOutbox(dialect);
    await refusal(database.write((tx) => queueMail(tx, letter, clock()).then(() => Promise.reject(new Error('No')))));
    await as('admin', { dryRun: true }).mail.test({ to: 'ana@example.com' });
    await drain();
    expect(smtp.inbox).toEqual([]);
    expect((await api.mail.page({})).content).toEqual([]);
  });

  test('each recipient gets a mail once: the busy one later, the unknown one only when retried', async () => {
    const { api, smtp, queue, drain, mail, pass } = await openSendingOutbox(dialect);
    const refusals = { 'busy@example.com': reply(451, 'Try later'), 'gone@example.com': reply(550, 'No such user') };
    smtp.rules.recipient = (address) => refusals[address] && Promise.reject(refusals[address]);
    await queue({ to: ['ana@example.com', 'busy@example.com', 'gone@example.com'] });
    await drain();
    expect(await mail()).toMatchObject({
      status: 'waiting',
      nextAttemptAt: expect.stringContaining('2026-09-14T08:01:00'),
      recipients: [{ status: 'sent' }, { status: 'pending' }, { status: 'refused' }],
    });

    smtp.rules.recipient = undefined;
    pass(1);
    await drain();
    expect(await mail()).toMatchObject({ status: 'partial', error: expect.stringContaining('550 No such user') });
    await api.mail.retry({ id: 1 });
    await drain();
    expect(await mail()).toMatchObject({ status: 'sent', error: null });
    expect(smtp.inbox.map(({ rcpt }) => rcpt)).toEqual([
      ['ana@example.com'],
      ['busy@example.com'],
      ['gone@example.com'],
    ]);
    expect(new Set(smtp.inbox.map(({ messageId }) => messageId)).size).toBe(1);
  });

  test('a permanent refusal fails that mail at once, and the list finds it', async () => {
    const { api, smtp, queue, drain, mail, pass } = await openSendingOutbox(dialect);
    smtp.rules.message = ({ subject }) => subject.includes('%') && Promise.reject(reply(554, 'Looks like spam'));
    await queue({ subject: '100% off' });
    await queue();
    expect(await drain()).toEqual([expect.stringMatching(/^Mail 1 has failed.*554 Looks like spam/)]);
    pass(10_000);
    await drain();
    expect(await mail()).toMatchObject({ status: 'failed', attempts: 1 });
    const ids = async (filter) => (await api.mail.page(filter)).content.map(({ id }) => id);
    expect(await ids({})).toEqual([2, 1]);
    expect(await ids({ status: ['sent'] })).toEqual([2]);
    expect(await ids({ search: '%' })).toEqual([1]);
  });

  test('a reset code reaches its user, and neither the API nor, afterwards, the database', async () => {
    const { api, database, smtp, drain, mail, pass } = await openSendingOutbox(dialect);
    await api.auth.requestReset({ username: 'ana@example.com' });
    smtp.rules.message = ({ text }) => Promise.reject(reply(451, `Not now: ${text.replaceAll('\n', ' ')}`));
    const shown = [await mail(), await drain(), await mail(), await api.mail.page({})];
    smtp.rules.message = undefined;
    pass(1);
    await drain();

    const [code] = /\w{5}(-\w{5}){3}/.exec(smtp.inbox[0].text);
    const stored = await database.read.selectFrom('mail').innerJoin('runs', 'runs.id', 'runId').selectAll().execute();
    expect(JSON.stringify([shown, stored, await mail()])).not.toContain(code);
    expect((await mail()).text).toContain('[hidden]');
    await api.auth.resetPassword({ code, newPassword: 'Correct-Horse-9!' });
  });

  test('a line break in a subject or an address adds no header and no recipient', async () => {
    const { smtp, queue, drain, mail } = await openSendingOutbox(dialect);
    await queue({
      subject: 'Hello\r\nBcc: eve@example.com\r\n\r\nForged',
      to: ['ana@example.com', 'jo@example.com>\r\nRCPT TO:<eve@example.com', 'jo@example.com, eve@example.com'],
    });
    await drain();
    expect(smtp.inbox).toMatchObject([{ rcpt: ['ana@example.com'], text: letter.text }]);
    expect(smtp.inbox[0].subject).toMatch(/^Hello\s+Bcc: eve@example.com\s+Forged$/);
    expect(smtp.inbox[0].headers.has('bcc')).toBe(false);
    expect((await mail()).recipients.map(({ status }) => status)).toEqual(['sent', 'refused', 'refused']);
  });
});

test('a server that stays down is tried ten times, with growing pauses, and never early', async () => {
  const { smtp, queue, drain, mail, pass } = await openSendingOutbox('sqlite');
  await smtp.close();
  await queue();
  await drain();
  for (const minutes of [1, 5, 15, 30, 60, 120, 240, 480, 960]) {
    pass(minutes - 0.5);
    expect(await drain()).toEqual([]);
    pass(0.5);
    expect(await drain()).toEqual([expect.stringContaining(`No mail got through to 127.0.0.1:${smtp.port}`)]);
  }
  expect(await mail()).toMatchObject({ status: 'failed', attempts: 10, nextAttemptAt: null });
});

test('a wrong password holds mail until it is mended, and is hidden even if the server quotes it', async () => {
  const { api, smtp, queue, drain, mail } = await openSendingOutbox('sqlite', login);
  const sent = Buffer.from('\0planner\0Old-Secret-1').toString('base64');
  smtp.rules.login = ({ password }) => password !== ' new ' && Promise.reject(reply(535, `No ${password} ${sent}`));
  await queue();
  await drain();
  expect(await mail()).toMatchObject({ status: 'held', error: expect.stringContaining('535 No [hidden] [hidden]"') });
  await api.settings.set({ key: 'mail.password', value: ' new ' });
  await drain();
  expect(smtp.inbox).toMatchObject([{ user: 'planner' }]);
});

test.each([
  ['offers no STARTTLS', { disabledCommands: ['STARTTLS'] }, /STARTTLS/],
  ['has a certificate that nobody vouches for', {}, /certificate/],
])('a server that %s gets neither the password nor the mail', async (_, options, reason) => {
  const { smtp, queue, drain } = await openSendingOutbox('sqlite', { ...login, 'mail.security': 'starttls' }, options);
  const logins = [];
  smtp.rules.login = (each) => logins.push(each);
  await queue();
  expect(await drain()).toEqual([expect.stringMatching(reason)]);
  expect([logins, smtp.inbox]).toEqual([[], []]);
});

test('a mail whose secret was erased cannot be retried', async () => {
  const { api, smtp, queue, drain } = await openSendingOutbox('sqlite');
  smtp.rules.recipient = refuse(550, 'No such user');
  await queue({ text: 'The code is ABC', secret: 'ABC' });
  await drain();
  expect((await refusal(api.mail.retry({ id: 1 }))).message).toContain('held a secret, which was erased');
});

test('a refusal is tied to its recipient in a domain with accents', async () => {
  const { smtp, queue, drain, mail } = await openSendingOutbox('sqlite');
  smtp.rules.recipient = (address) => address.startsWith('jo@') && Promise.reject(reply(550, 'No such user'));
  await queue({ to: ['ana@example.com', 'jo@Müller.example'] });
  await drain();
  expect((await mail()).recipients).toMatchObject([{ status: 'sent' }, { status: 'refused' }]);
});
