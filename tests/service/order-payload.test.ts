import { describe, expect, test } from 'vitest';
import { orderTypes } from '../../src/domain/orders/types.ts';
import { anOrder, openCompany, refusal } from '../support/company.ts';
import { contentOf, fixtureOf } from '../support/order-inputs.ts';

async function openService() {
  const company = await openCompany();
  const { url, tokenOf } = await company.serve();
  const headers = { authorization: `Bearer ${await tokenOf('admin')}`, 'content-type': 'application/json' };
  async function send(method, path, body) {
    const answer = await fetch(`${url}/v1/planner/orders/${path}`, { method, headers, body: JSON.stringify(body) });
    return { code: answer.status, body: await answer.json() };
  }
  async function saved(method, body) {
    const answer = await send(method, '', body);
    expect(answer.body.errors).toBeUndefined();
    return answer.body;
  }
  return { ...company, send, saved, ana: (await company.as('ana').auth.myAccount()).id };
}

/** A screen sends its whole model, with what other products use left empty. */
const blanks = {
  ...{ id: null, number: 0, status: 1, nbPictures: 0, attachments: [], formData: { application: {} } },
  ...{ isFoc: false, selfApplication: false, kitApp: false, xedathaneRate: null, xedathaneCapacityNotUsed: false },
  ...{ materials: [], materialsUsed: [], materialsRecommended: [], binsSizes: [], harvistaMaintenance: [] },
  ...{ actimistMaterialType: null, actimistRegion: null, actimistNumberBinsRoom: null, actimistBushelPerBin: null },
  ...{
    ecoFogMaterialType: null,
    ecoFogRegion: null,
    applicationForm: { roomCapacity: null, roomCapacityUnit: 'BINS' },
  },
};
const italian = {
  ...blanks,
  provider: { id: 1, value: 'x' },
  soldTo: { id: 1, name: 'x' },
  shipToId: 1,
  roomId: 1,
  crop: { id: 1 },
};
const american = { ...blanks, providerId: 3, soldToId: 4, shipToId: 4, roomId: 5, cropId: 1 };
const binRecord = {
  id: 3,
  orderAppId: 9,
  materialType: null,
  averageBushelWeightLabel: 'Apple Wood',
  avalibleCrops: ['APPLE'],
  rate: null,
};

describe("the spec's payload", () => {
  test('creates and updates a SmartFresh order', async () => {
    const { saved, send, ana } = await openService();
    const payload = {
      ...italian,
      type: 'SMARTFRESH',
      formulation: { id: 2, level: 'HIGH', value: { pouchesID: 7 } },
      contact: { firstname: 'Eva', lastname: 'Müller', phone: '0473', number: '12', customerPO: 'PO-7' },
      applicationScheduledDate: '2026-09-14T09:30:00.000+02:00',
      applicatorId: ana,
      sequenceNumber: 'first',
      ddtDate: '2026-09-13T00:00:00+02:00',
      suggestedVariety: { cropName: 'APPLE', sapName: 'Gala' },
    };
    expect(await saved('POST', payload)).toMatchObject({
      ...{
        roomName: 'CA 1',
        contactFirstname: 'Eva',
        customerPO: 'PO-7',
        sequenceNumber: 'FIRST',
        ddtDate: '2026-09-13',
      },
      ...{ formulation: { name: 'POUCHES', level: 'HIGH' }, applicatorId: ana, suggestedVariety: 'Gala' },
      validationScheduledDate: '2026-09-15T09:30:00+02:00',
    });
    const materials = [{ materialId: 1, quantityNeeded: 3, materialBatchNumber: 'B7' }];
    expect(await saved('PUT', { ...payload, id: 1, roomId: 2, applicatorId: null, materials })).toMatchObject({
      ...{ version: 2, roomName: 'CA 2', applicator: null },
      materialOrdersEdited: [{ number: 'SAMPLE-01', quantityNeeded: 3, batchNumber: 'B7' }],
    });
    expect(await send('PUT', '', { ...payload, id: 1, status: 2 })).toMatchObject({
      code: 422,
      body: { code: 'conflict' },
    });
    expect(await send('POST', '', { ...payload, crop: null })).toMatchObject({
      code: 422,
      body: { errors: [{ field: 'crop', message: 'Crop must be selected' }] },
    });
  });

  test('carries the bins of ActiMist and EcoFog, and the lists of Harvista', async () => {
    const { saved, ana } = await openService();
    const actimist = { ...american, type: 'ACTIMIST', actimistMaterialType: 'FDL', actimistRegion: 'WEST' };
    const full = { ...actimist, applicationForm: { roomCapacity: 1000, roomCapacityUnit: 'BINS' } };
    const bins = { binsSizes: [{ ...binRecord, averageBushelWeight: 408.233, numberBinsRoom: 900 }] };
    const nested = { actimist: { id: 5, type: 'FDL', region: 'WEST', ...bins } };
    for (const spelling of [bins, { actimistNumberBinsRoom: 900 }, nested]) {
      const { materialOrdersRecommended } = await saved('POST', { ...full, ...spelling });
      // 0.002763 × 900 = 2.4867
      expect(materialOrdersRecommended.find((line) => line.materialType === 'ACTIMIST').quantityNeeded).toBe(2.49);
    }
    expect(
      await saved('POST', {
        ...american,
        ...bins,
        type: 'ECOFOG',
        formulation: { id: 7, level: 'LOW' },
        ecoFogMaterialType: 'PYR',
      }),
    ).toMatchObject({
      ecoFog: { type: 'PYR', binsSizes: [{ label: 'Apple Wood', numberBinsRoom: 900 }] },
    });

    const harvista = { ...italian, type: 'HARVISTA', applicationScheduledDate: '2026-09-14', applicatorId: ana };
    expect(
      await saved('POST', { ...harvista, hectares: 4, harvistaVarietyJson: '["Gala","Fuji"]', kitInstalation2021: 0 }),
    ).toMatchObject({
      harvistaVarieties: ['Gala', 'Fuji'],
      kitInstalation2021: '0',
    });
    const harvistaMaintenance = [
      { id: 1, selected: false },
      { id: 2, selected: true },
    ];
    expect(await saved('POST', { ...harvista, isHarvistaMaintenance: true, harvistaMaintenance })).toMatchObject({
      type: 'HARVISTA_MAINTENANCE_SERVICE',
      harvistaMaintenance: ['CALIBRATION'],
    });
  });

  test('an order of any type is put back as it was got without a change, and posted as a copy', async () => {
    const { api, saved, send } = await openService();
    for (const type of orderTypes) {
      const { id } = await api.orders.create({ ...fixtureOf(type), status: type === 'FRESHSTART' ? 1 : 2 });
      const { body: got } = await send('GET', id);
      expect(await saved('PUT', got)).toEqual({ ...got, changes: [], warnings: [] });
      expect((await saved('PUT', { ...got, orderNote: 'x' })).changes).toMatchObject([{ field: 'orderNote' }]);
      expect(contentOf(await saved('POST', got))).toEqual(contentOf(got));
    }
    const got = await api.orders.create({ ...anOrder, materials: [{ material: 'SAMPLE-01', quantity: 4 }] });
    expect((await saved('PUT', { ...got, materials: null })).materialOrdersEdited).toEqual([]);
  });
});

describe('the form route', () => {
  const fieldsOf = ({ sections }) =>
    Object.fromEntries(sections.flatMap(({ fields }) => fields.map((field) => [field.key, field])));
  const keysOf = (errors) => errors.map(({ field }) => field);

  test('lays out what is entered so far, with its defaults, faults and materials, and stores nothing', async () => {
    const { api, as, database } = await openCompany();
    expect(Object.keys(fieldsOf(await api.orderForm.fill({})))).toEqual(['type', 'provider', 'soldTo', 'shipTo']);
    const begun = await api.orderForm.fill({ type: 'SMARTFRESH', soldTo: '200101' });
    expect(begun).toMatchObject({
      provider: { id: 1 },
      shipTo: { id: 1 },
      countryCode: 'IT',
      values: { language: 'it' },
    });
    expect(keysOf(begun.errors)).toEqual(['room', 'crop', 'formulation']);
    expect(keysOf(begun.releaseErrors)).toEqual(['applicationDate', 'applicator', 'validationDate', 'validator']);
    expect(fieldsOf(begun).crop.choices).toEqual(['APPLE', 'BLUEBERRY', 'PEAR']);

    const advice = { providerId: 1, cropId: 1, message: 'Cool it first.' };
    await database.write((tx) => tx.insertInto('recommendations').values(advice).execute());
    const whole = await as('planner').orderForm.fill(anOrder);
    expect(whole).toMatchObject({ errors: [], releaseErrors: [], recommendation: 'Cool it first.' });
    expect(whole.calculation.steps[0].value).toBe(87.535);
    expect((await as('reporter').orderForm.fill(anOrder)).recommendation).toBeNull();
    expect(keysOf((await api.orderForm.fill(fixtureOf('FRESHSTART'))).releaseErrors)).toEqual(['type']);
    expect((await api.orders.page({})).totalElements).toBe(0);
  });

  test('says what is read-only in a stored order, and forces a type only on a new one', async () => {
    const { api, as } = await openCompany();
    await api.orders.create({ ...anOrder, status: 2 });
    const form = await api.orderForm.fill({ id: 1, orderNote: 'x' });
    expect(form).toMatchObject({ errors: [], values: { orderNote: 'x' } });
    expect(fieldsOf(form)).toMatchObject({ room: { readOnly: expect.any(String) }, orderNote: { readOnly: null } });
    expect(
      Object.values(fieldsOf(await as('technical').orderForm.fill({ id: 1 }))).filter((field) => !field.readOnly),
    ).toEqual([]);
    expect((await refusal(as('manager').orderForm.fill({ id: 1 }))).code).toBe('not_found');

    const italy = await api.countries.find({ reference: 'IT' });
    await api.countries.update({ id: italy.id, smartfresh: false });
    expect((await api.orderForm.fill(anOrder)).forcedType).toBe('HARVISTA');
    expect(await api.orderForm.fill({ id: 1 })).toMatchObject({ forcedType: null, errors: [] });
  });
});
