import { describe, expect, test } from 'vitest';
import { orderTypes } from '../../src/domain/orders/types.ts';
import { alter, anOrder, bytesOf, openCompany, polishOrder, refusal } from '../support/company.ts';
import { everyStatus, isOpen } from '../support/order-actions.ts';
import { fixtureOf } from '../support/order-inputs.ts';
import { noPoppler, pagesOf, pdfText } from '../support/pdf.ts';

const textOf = async (download) => pdfText(await bytesOf(await download));
const warning = /The dose rests on (sample|assumed) values\. Do not treat fruit by it\./;

test('each document is offered in the statuses that the specification names, and a DDT only in Italy', async () => {
  const { api, database } = await openCompany();
  const [{ id }, polish] = [await api.orders.create(anOrder), await api.orders.create(polishOrder)];
  for (const status of everyStatus) {
    await alter(database, 'orders', id, { status });
    const answers = await Promise.allSettled(
      ['checklist', 'labels', 'ddt', 'summary'].map((kind) => api.documents[kind]({ ids: [id] })),
    );
    const expected = ['printChecklist', 'printLabels', 'printDdt'].map((each) => isOpen(each, status, 'admin'));
    expect([status, ...answers.map((each) => each.status === 'fulfilled')]).toEqual([status, ...expected, true]);
  }
  expect((await refusal(api.documents.ddt({ ids: [polish.id] }))).message).toBe('Only an order in IT has a DDT.');
});

test('a selection is refused whole when it is empty, too long, out of reach or partly cancelled', async () => {
  const { api, as, database } = await openCompany();
  for (const order of [anOrder, anOrder, polishOrder]) await api.orders.create(order);
  await alter(database, 'orders', 2, { status: -1 });
  const refused = (ids, user = 'admin') => refusal(as(user).documents.checklist({ ids }));
  const cancelled = "Order 100002 is cancelled. You can't print this one";

  expect((await refused([])).message).toBe('Select at least one order');
  expect((await refused(Array.from({ length: 501 }, (_, id) => id))).message).toContain('at most 500 orders');
  expect(await refused([2])).toMatchObject({ code: 'invalid', message: cancelled });
  expect((await refused([1, 2, 3])).errors).toEqual([{ field: 'order 100002', message: cancelled }]);
  expect((await refused([1, 3], 'planner')).code).toBe('not_found');
  expect((await refusal(as('planner').documents.attachments({ orderId: 3 }))).message).toContain('no order');
});

describe.skipIf(noPoppler)('read by poppler', () => {
  test('every type of order has a checklist with its own facts, and the warning of its dose on every page', async () => {
    const { api } = await openCompany();
    const orders = [];
    for (const type of orderTypes) orders.push(await api.orders.create(fixtureOf(type)));
    const pages = pagesOf(await bytesOf(await api.documents.checklist({ ids: orders.map(({ id }) => id) })));
    const textOfType = {};
    for (const { number, type, shipToName, materialOrdersPlanned: planned } of orders) {
      const own = pages.filter((page) => page.includes(`Order ${number}`));
      textOfType[type] = own.join(' ');
      const names = planned.map(({ name }) => name);
      for (const fact of [type.replaceAll('_', ' '), shipToName, 'Customer: name, date and signature', ...names]) {
        expect(own[0]).toContain(fact);
      }
      for (const page of own) expect(warning.test(page), type).toBe(planned.length > 0);
    }
    expect(textOfType).toMatchObject({
      SMARTFRESH_SELF_APPLICATION: expect.stringMatching(/47 × .*SAMPLE ST-2601/),
      HARVISTA: expect.stringMatching(/Hectares \d.*Area sprayed/),
      HARVISTA_MAINTENANCE_SERVICE: expect.stringMatching(/Calibration tubes.*CALIBRATION CLEANING.*Technician/),
      ECOFOG: expect.stringMatching(/Fri 2026-09-25 08:00.*number of bins 850.*ASSUMED/),
    });
  });

  test("a checklist holds the comments of its own country and language, by their slots' numbers", async () => {
    const { api } = await openCompany();
    await api.comments.create({ countryCode: 'PL', language: 'pl', commentsTemplates: [null, 'Zamknąć komorę'] });
    await api.comments.create({ countryCode: 'IT', language: 'it', commentsTemplates: ['Chiudere la cella'] });
    await api.orders.create({ ...anOrder, language: 'it' });
    await api.orders.create({ ...polishOrder, language: 'pl' });
    await api.orders.create({ ...polishOrder, language: 'en' });
    const pages = pagesOf(await bytesOf(await api.documents.checklist({ ids: [2, 3, 1] })));
    expect(pages.map((page) => /Comments (.*) Signatures/.exec(page)?.[1])).toEqual([
      '2. Zamknąć komorę',
      undefined,
      '1. Chiudere la cella',
    ]);
  });

  test('labels, the DDT and the summary carry the materials and their basis', async () => {
    const { api, database } = await openCompany();
    const input = { ...fixtureOf('SMARTFRESH_SELF_APPLICATION'), ddtNumber: '17/B', ddtDate: '2026-09-03' };
    const ids = [(await api.orders.create(input)).id];
    await alter(database, 'orders', 1, { status: 2 });
    await alter(database, 'providers', 1, { vatId: '00000000017' });

    const labels = await textOf(api.documents.labels({ ids }));
    expect(labels.match(/Order 100001|sample values|Batch \S+/g)).toEqual([
      ...['Order 100001', 'sample values'],
      ...['Order 100001', 'Batch ST-2601', 'sample values'],
      ...['Order 100001', 'Batch AC-2604', 'sample values'],
    ]);
    const ddt = await textOf(api.documents.ddt({ ids }));
    for (const fact of ['N. 17/B', 'del 03/09/2026', 'P. IVA 00000000017', '47 pz ST-2601', 'valori di esempio']) {
      expect(ddt).toContain(fact);
    }
    expect(await textOf(api.documents.summary({ ids }))).toMatch(/100001 READY TO WORK.*CA 2.*47 × .*\[SAMPLE\]/);
  });

  test('a completed checklist tells what was used from what was planned, and is the same each time', async () => {
    const { api, database } = await openCompany();
    const { id } = await api.orders.create(fixtureOf('SMARTFRESH_SELF_APPLICATION'));
    await api.orderActions.selfComplete({
      id,
      materials: [{ material: 'SAMPLE-05', quantity: 45, batchNumber: 'U9' }],
    });
    const bytes = await bytesOf(await api.orderFiles.checklist({ id }));
    expect(pdfText(bytes)).toMatch(/Completed checklist.*Materials used.*45 × .*U9 Materials planned .*47 × /);
    expect(await bytesOf(await api.orderFiles.checklist({ id }))).toEqual(bytes);

    await alter(database, 'orders', id, { used: null });
    expect(await textOf(api.orderFiles.checklist({ id }))).toContain('what was used is not recorded');
  });

  test("the specification's link answers over HTTP, and only a trial stays out of the history", async () => {
    const { api, database, serve } = await openCompany();
    for (const order of [anOrder, polishOrder]) await api.orders.create(order);
    const { url, tokenOf } = await serve();
    const link = `${url}/export/orders/pdf?ids=2,1&token=${await tokenOf('csr')}`;
    const history = () => database.read.selectFrom('generatedFiles').select(['type', 'subject', 'status']).execute();

    const trial = await fetch(`${link}&trial=true`);
    expect(trial.headers.get('content-disposition')).toBe('attachment; filename="orders-summary.pdf"');
    expect(pdfText(Buffer.from(await trial.arrayBuffer()))).toMatch(/Sad Łąkowy.*Obsthof Müller/);
    expect(await history()).toEqual([]);
    await (await fetch(link)).arrayBuffer();
    expect(await history()).toEqual([{ type: 'summary', subject: 'Orders 100002, 100001', status: 'completed' }]);
  });
});
