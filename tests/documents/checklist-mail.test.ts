import { expect, test } from 'vitest';
import { drainRuns } from '../../src/service/runs/drain.ts';
import { fireDue } from '../../src/service/schedules/fire.ts';
import { withOrders } from '../cli/support.ts';
import { openOutbox, openSendingOutbox } from '../service/outbox.ts';
import { alter, anOrder, bytesOf, polishOrder, refusal } from '../support/company.ts';
import { onBothDatabases } from '../support/databases.ts';
import { upload } from '../support/order-actions.ts';
import { fixtureOf } from '../support/order-inputs.ts';
import { openSmtp, reply } from '../support/smtp.ts';

const list = (...names) => JSON.stringify(names.map((name) => `${name}@example.com`));
const namesIn = (mail) => mail.rcpt.map((address) => address.split('@')[0]);

async function addLists({ database }) {
  await alter(database, 'customers', 1, { soldToEmails: list('buyer'), shipToEmails: list('store') });
  await alter(database, 'customers', 2, { soldToEmails: list('nobody'), shipToEmails: list('roma', 'office') });
  await alter(database, 'providers', 1, {
    emails: list('office'),
    ecofogDistributionEmails: list('fog'),
    missingChecklistEmails: list('chaser'),
  });
}

const complete = (api, id, content = '%PDF-1') =>
  api.orderFiles.uploadChecklist({ id }, { files: [upload('scan.pdf', content)] });
const reopen = (api, id) => api.orders.setStatus({ id, status: 2, message: 'Wrong batch' });
const isSent = async (api, id) => (await api.orders.get({ id })).emailSent;
const statusesIn = async (api) => (await api.mail.page({})).content.map(({ status }) => status).reverse();

onBothDatabases((dialect) => {
  test('a completion mails its checklist to the right lists, and again after a reopen', async () => {
    const outbox = await openSendingOutbox(dialect);
    const { api, as, smtp, drain } = outbox;
    await addLists(outbox);
    const { id } = await api.orders.create({ ...anOrder, shipTo: '200102', room: '007' });
    await complete(as('admin', { dryRun: true }), id);
    const { version, emailSent } = await complete(api, id, '%PDF-\xff\0first');
    expect([emailSent, await drain()]).toEqual([false, []]);
    expect(smtp.inbox).toMatchObject([
      {
        subject: "Checklist of order 100001, Magazzino Sant'Anna",
        text: expect.stringContaining('The dose rests on sample values'),
        attachments: [{ filename: 'order-100001-checklist.pdf', content: Buffer.from('%PDF-\xff\0first') }],
      },
    ]);
    expect(await api.orders.get({ id })).toMatchObject({ version, emailSent: true });
    expect((await api.orders.history({ id })).at(-1).action).toBe('mailChecklist');

    expect((await reopen(api, id)).emailSent).toBe(false);
    await complete(api, id, '%PDF-second');
    await drain();
    await complete(api, (await api.orders.create(fixtureOf('ECOFOG'))).id);
    await complete(api, (await api.orders.create(polishOrder)).id);
    await drain();
    expect(String(smtp.inbox[1].attachments[0].content)).toBe('%PDF-second');
    expect(smtp.inbox.map(namesIn)).toEqual([
      ['buyer', 'roma', 'office'],
      ['buyer', 'roma', 'office'],
      ['buyer', 'store', 'office', 'fog'],
    ]);
    expect([await isSent(api, 1), await isSent(api, 2), await isSent(api, 3)]).toEqual([true, true, false]);
  });

  test('a reopen withdraws the mail that waits, and one in flight no longer marks the order', async () => {
    const outbox = await openOutbox(dialect);
    const { api, smtp, drain } = outbox;
    await addLists(outbox);
    const { id } = await api.orders.create(anOrder);
    await complete(api, id, '%PDF-wrong');
    await drain();
    await reopen(api, id);
    await smtp.serveFor(api);
    expect((await refusal(api.mail.retry({ id: 1 }))).message).toContain('out of date');

    await complete(api, id, '%PDF-in flight');
    smtp.rules.message = () => reopen(api, id);
    await drain();
    expect(smtp.inbox.map((mail) => String(mail.attachments[0].content))).toEqual(['%PDF-in flight']);
    expect([await statusesIn(api), await isSent(api, id)]).toEqual([['withdrawn', 'sent'], false]);
  });

  test('each provider is reminded once a day of what is overdue, and old mail is forgotten', async () => {
    const outbox = await openSendingOutbox(dialect);
    const { api, database, smtp, clock, pass, drain } = outbox;
    await addLists(outbox);
    const past = { ...anOrder, applicationDate: '2026-09-01 08:00' };
    const orders = [
      [past, 2],
      [past, 3],
      [{ ...past, type: 'FRESHSTART' }, 1],
      [past, 1],
      [past, 6],
      [past, -1],
      [{ ...past, validationDate: '2026-09-13 08:00' }, 2],
      [{ ...polishOrder, applicationDate: '2026-09-01 08:00' }, 2],
    ];
    for (const [input, status] of orders)
      await alter(database, 'orders', (await api.orders.create(input)).id, { status });
    const fire = async () => (await Promise.all([fireDue(database, clock()), fireDue(database, clock())])).flat();
    await fire();
    pass(22 * 60 + 1);
    expect([await fire(), await drain()]).toEqual([[], []]);
    expect(await api.documents.remind({})).toMatchObject([
      { provider: { id: 1 }, overdue: 3, outcome: 'alreadyReminded' },
      { provider: { id: 2 }, overdue: 1, outcome: 'noAddress' },
    ]);
    await drain();
    expect(smtp.inbox.map((mail) => [namesIn(mail), mail.subject, mail.text.match(/^\d{6}/gm)])).toEqual([
      [['chaser'], '3 checklists are overdue at Service Alto Adige', ['100001', '100002', '100003']],
    ]);

    await outbox.queue();
    pass(89 * 24 * 60);
    await fire();
    expect(await statusesIn(api)).toEqual(['sent', 'waiting', 'waiting']);
    pass(2 * 24 * 60);
    expect(await fire()).toEqual([]);
    expect(await statusesIn(api)).toEqual(['waiting', 'withdrawn', 'waiting']);
  });
});

test('a dead server loses nothing, and the order counts as mailed only when everyone has it', async () => {
  const outbox = await openSendingOutbox('sqlite');
  const { api, smtp, drain } = outbox;
  await addLists(outbox);
  await smtp.close();
  const { id } = await api.orders.create(fixtureOf('SMARTFRESH_SELF_APPLICATION'));
  await api.orderActions.selfComplete({ id });
  expect(await drain()).toEqual([expect.stringContaining(`No mail got through to 127.0.0.1:${smtp.port}`)]);

  const next = await openSmtp();
  next.rules.recipient = (address) => address.startsWith('buyer') && Promise.reject(reply(550, 'No such user'));
  await next.serveFor(api);
  await drain();
  expect([await statusesIn(api), await isSent(api, id)]).toEqual([['partial'], false]);

  next.rules.recipient = undefined;
  await api.mail.retry({ id: 1 });
  await drain();
  const checklist = await bytesOf(await api.orderFiles.checklist({ id }));
  expect(next.inbox.map((mail) => [namesIn(mail), mail.attachments[0].content.equals(checklist)])).toEqual([
    [['store', 'office'], true],
    [['buyer'], true],
  ]);
  expect(await isSent(api, id)).toBe(true);
  expect(await outbox.database.read.selectFrom('mailAttachments').selectAll().execute()).toEqual([]);
});

test('resend-checklist says what stops it, and a second try sends one mail', async () => {
  const company = await withOrders(1);
  const { api, planner, database } = company;
  const resend = () => planner('orders resend-checklist 100001 --json');
  expect((await resend()).error.message).toContain('Only the checklist of a completed order');
  await complete(api, 1);
  expect((await resend()).error.message).toContain('has an email');
  await addLists(company);
  expect(await resend()).toMatchObject({ code: 0, stderr: expect.stringContaining('put in the outbox') });

  const dead = await openSmtp();
  await dead.close();
  await dead.serveFor(api);
  expect(await resend()).toMatchObject({ code: 1, error: { message: expect.stringContaining('No mail got through') } });

  const smtp = await openSmtp();
  await smtp.serveFor(api);
  expect(await resend()).toMatchObject({ code: 0, json: { number: 100001, emailSent: true } });
  await drainRuns(database);
  expect(smtp.inbox).toHaveLength(1);
});
