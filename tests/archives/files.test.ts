import { json } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { attemptRun } from '../../src/service/runs/attempt.ts';
import { enqueueRun } from '../../src/service/runs/enqueue.ts';
import { openSendingOutbox } from '../service/outbox.ts';
import { alter, americanOrder, anOrder, bytesOf, openCompany, polishOrder, refusal } from '../support/company.ts';
import { openServer } from '../support/network.ts';
import { upload } from '../support/order-actions.ts';
import { archive, finished } from './support.ts';

const bytes = async (download) => (await bytesOf(await download)).toString('latin1');

test("an archived order's documents and files stay the same to the byte", async () => {
  const company = await openCompany({ clock: () => new Date('2026-10-01T08:00:00Z') });
  const { api, as, database, serve } = company;
  const comments = await api.comments.create({ countryCode: 'IT', language: 'it', commentsTemplates: ['Uno'] });
  await alter(database, 'rooms', 1, { roomComments: 'Door sticks' });
  for (const input of [anOrder, polishOrder]) {
    const { id } = await api.orders.create(input);
    await api.orderFiles.attach({ id }, { files: [upload('door.jpg', `photo ${id}`)] });
  }
  await alter(database, 'orders', 1, { status: 6 });
  await api.orderFiles.uploadChecklist({ id: 2 }, { files: [upload('scan.pdf', '%PDF-signed')] });
  await finished(company, {}, -1);
  const live = [
    await bytes(api.orderFiles.checklist({ id: 1 })),
    await bytes(api.documents.ddt({ ids: [1] })),
    await bytes(api.documents.attachments({ orderId: 1 })),
  ];

  const { id: archiveId } = await archive(api, { providers: '4101,4103' });
  await api.customers.update({ id: 1, name: 'Renamed' });
  await api.comments.remove({ id: comments.id });
  await alter(database, 'rooms', 1, { roomComments: 'Mended' });
  await alter(database, 'providers', 1, { name: 'Renamed', street: 'Via Nuova 1', vatId: 'IT1' });
  const first = { archiveId, orderId: 1 };
  for (const [index, kind] of ['checklist', 'ddt', 'zip'].entries()) {
    expect((await bytes(api.archives[kind](first))) === live[index], kind).toBe(true);
  }

  // The order's own links, as the spec's client follows them.
  const { url, tokenOf } = await serve();
  const { attachments, checklistFilepath } = await api.archives.order({ archiveId, orderId: 2 });
  const follow = async (path, user) => fetch(`${url}${path}&token=${await tokenOf(user)}`);
  for (const [path, content] of [
    [attachments[0].url, 'photo 2'],
    [checklistFilepath, '%PDF-signed'],
  ]) {
    expect(await (await follow(path, 'manager')).text()).toBe(content);
    expect((await follow(path, 'provider')).status).toBe(404);
  }
  for (const kind of ['ddt', 'zip'])
    expect((await refusal(as('manager').archives[kind](first))).code).toBe('not_found');

  const cancelled = { archiveId, orderId: 3 };
  expect((await refusal(api.archives.checklist(cancelled))).message).toBe('Download checklist error');
  expect((await refusal(api.archives.ddt(cancelled))).message).toContain('is cancelled');
  expect((await refusal(api.archives.zip(cancelled))).message).toBe('No attachments');
});

test('a mail and a sync that wait still go out, and a checklist that AFIC lacks is a warning', async () => {
  const { api, database, smtp, drain, clock } = await openSendingOutbox('sqlite');
  const synced = [];
  const { url } = await openServer(async (request, response) => {
    synced.push((await json(request)).number);
    response.end();
  });
  await api.settings.set({ key: 'orderSync.url', value: url });
  await api.settings.set({ key: 'afic.host', value: '127.0.0.1' });
  await alter(database, 'providers', 3, { emails: '["office@example.com"]' });
  const { id } = await api.orders.create({ ...americanOrder, aficOrderNumber: '77' });
  await api.orderFiles.uploadChecklist({ id }, { files: [upload()] });
  const sync = { orderId: id, number: 100001, target: 'orders', key: 'k' };
  const runId = await database.write((tx) => enqueueRun(tx, 'sync', sync, clock()));

  const { id: archiveId, warnings } = await archive(api, { providers: '4301' });
  expect(warnings).toEqual([expect.stringContaining('1 checklist has not been sent to AFIC')]);
  await drain();
  await attemptRun(database, runId, { clock });
  expect(smtp.inbox).toMatchObject([{ rcpt: ['office@example.com'] }]);
  expect(synced).toEqual([100001]);
  expect((await api.archives.order({ archiveId, orderId: id })).emailSent).toBe(true);
});
