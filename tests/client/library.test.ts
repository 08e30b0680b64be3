import { expect, onTestFinished, test, vi } from 'vitest';
import { calculateMaterials, checkOrderInput, createClient } from '../../src/library/index.ts';
import { standIn } from '../cli/support.ts';
import { anOrder, bytesOf, openCompany, polishOrder, refusal } from '../support/company.ts';

const fieldsOf = (errors) => errors.map(({ field }) => field);

async function served() {
  const company = await openCompany();
  const { url, tokenOf } = await company.serve();
  const token = await tokenOf('admin');
  function client(options = {}) {
    const made = createClient({ url, token, ...options });
    onTestFinished(made.close);
    return made;
  }
  return { ...company, client };
}

test('a client writes, unless it is a dry run or read-only, and validates without writing', async () => {
  const { api, client } = await served();
  const reader = client({ readOnly: true });
  await client({ dryRun: true }).api.orders.create(anOrder);
  expect((await refusal(reader.api.orders.create(anOrder))).code).toBe('forbidden');
  const undated = { ...anOrder, applicationDate: null, applicator: null, validator: null };
  expect(await reader.validateOrder(undated)).toEqual([]);
  expect(fieldsOf(await reader.validateOrder(undated, { release: true }))).toContain('applicationDate');
  expect(fieldsOf(await reader.validateOrder({ ...anOrder, room: 'CA 9' }))).toEqual(['room']);
  expect(await api.orders.allIds()).toEqual([]);

  await client().api.orders.create(anOrder);
  expect((await reader.order(100001)).roomName).toBe('CA 1');
});

test('a query carries references by id, whole records and empty lists as a body does', async () => {
  const { api, client } = await served();
  for (const order of [anOrder, polishOrder]) await api.orders.create(order);
  const remote = client().api;
  const shipTo = await remote.customers.find({ reference: '200102' });
  for (const reference of [{ id: 2 }, { id: '2' }, shipTo])
    expect(await remote.rooms.find({ reference: '007', shipTo: reference })).toMatchObject({ id: 3 });
  const unknown = await refusal(remote.rooms.find({ reference: '007', shipTo: { id: 2_000_000_099 } }));
  expect(JSON.stringify(unknown)).toContain('with the id 2000000099');

  async function exported(filter) {
    const download = await remote.exports.ordersLink({ region: 'all', ...filter });
    return bytesOf(download).then(() => download.count);
  }
  const filters = [{}, { providers: [{ id: 2 }, { id: 3 }] }, { providers: [] }];
  expect(await Promise.all(filters.map(exported))).toEqual([2, 1, 2]);
  expect((await refusal(exported({ ids: [] }))).message).toContain('No orders to export');
});

test("the environment's token goes only to PLANNER_URL", async () => {
  const [meant, other] = [await standIn(), await standIn()];
  vi.stubEnv('PLANNER_URL', meant.url);
  vi.stubEnv('PLANNER_TOKEN', 'secret-token');
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const client of [createClient(), createClient({ url: other.url })])
    await refusal(client.api.auth.myAccount()).finally(client.close);
  expect([meant, other].map(({ requests }) => JSON.stringify(requests).includes('secret-token'))).toEqual([
    true,
    false,
  ]);
});

test('an input is checked without a service', () => {
  expect(checkOrderInput(anOrder)).toEqual([]);
  const wrong = { ...anOrder, shipto: '1', rate: 'HUGE', orderNote: 'x'.repeat(501) };
  expect(fieldsOf(checkOrderInput(wrong)).sort()).toEqual(['orderNote', 'rate', 'shipto']);
  expect([null, {}].map((input) => fieldsOf(checkOrderInput(input)))).toEqual([['body'], ['type']]);
});

test("the calculator doses as the service does, from the service's catalogue", async () => {
  const { api, client } = await served();
  await api.assumptions.confirm({ key: (await api.assumptions.list())[0].key });
  const catalogue = JSON.parse(JSON.stringify(await client().catalogue('apple', 'us')));
  const kit = {
    ...catalogue.materials.find(({ name }) => name === 'Sample Harvista kit'),
    contentSize: '25',
    unit: 'kg',
  };
  const byHand = { type: 'HARVISTA', materials: [{ material: kit.number, quantity: 2 }] };
  // Two kits of 25 kg are not 2 kg.
  expect(calculateMaterials(byHand, { ...catalogue, materials: [kit] }).steps).toMatchObject([
    { value: 2, unit: 'units' },
  ]);
  const pouches = { volume: 1000, unit: 'M3', formulation: 'POUCHES', rate: 'HIGH' };
  // 1000 m³ at the sample's 0.07 g are two pouches of 25 g and two of 10 g.
  expect(calculateMaterials(pouches, catalogue)).toMatchObject({
    basis: 'sample',
    materials: [25, 10].map((contentSize) => ({ contentSize, quantityNeeded: 2 })),
  });
  for (const input of [
    pouches,
    { roomCapacity: 2000, actimist: { type: 'FDL', region: 'WEST', binsSizes: [{ numberBinsRoom: 1800 }] } },
    {
      roomCapacity: 2000,
      actimist: { region: 'WEST', binsSizes: [{ numberBinsRoom: 90, dpaVariety: 'Sample apple' }] },
    },
  ]) {
    const served = await api.doses.calculate({ ...input, crop: 'APPLE', country: 'US' });
    expect(calculateMaterials(input, catalogue)).toEqual(served);
  }
  expect(() => calculateMaterials({ ...pouches, crop: 'PEAR' }, catalogue)).toThrow('not calculated');
});
