import { onTestFinished } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { httpTransport } from '../../src/api/http-transport.ts';
import { customerKeys } from '../../src/domain/master-data/customers.ts';
import { fold } from '../../src/domain/text.ts';
import { issueToken } from '../../src/service/auth/tokens.ts';
import { listen } from '../../src/service/http/server.ts';
import { inProcessTransport } from '../../src/service/in-process.ts';
import { createService } from '../../src/service/service.ts';
import { insertUser } from '../../src/service/users/store.ts';
import { companyPlan } from '../../src/service/workspace/company.ts';
import { createWorkspace } from '../../src/service/workspace/create.ts';
import { openWorkspace } from '../../src/service/workspace/open.ts';
import { copyOf } from './templates.ts';

// A small fictional company. Ids follow the order of these lists, from 1.

const providers = [
  { plant: '4101', name: 'Service Alto Adige', countryCode: 'IT', region: 1 },
  { plant: '4103', name: 'Serwis Grójec', countryCode: 'PL', region: 1 },
  { plant: '4301', name: 'Service North', countryCode: 'US', region: 3 },
  { plant: '4401', name: 'Service Aomori', countryCode: 'JP', region: 4 },
];

const customers = [
  {
    number: '200101',
    name: 'Obsthof Müller',
    type: 3,
    city: 'Lana',
    phone: '0473 000001',
    code: 'IT-0001',
    plants: [1],
  },
  { number: '200102', name: "Magazzino Sant'Anna", type: 2, city: 'Roma', postalCode: '00118', plants: [1] },
  { number: '200301', name: 'Sad Łąkowy', type: 3, city: 'Grójec', plants: [2] },
  { number: '300101', name: 'Orchards, Inc.', type: 3, city: 'Yakima', state: 'WA', plants: [3] },
  { number: '400101', name: '見本りんご農園', type: 3, city: '弘前市', plants: [4] },
];

const rooms = [
  { shipToId: 1, name: 'CA 1', volume: 125050, unit: 'M3' },
  { shipToId: 1, name: 'CA 2', volume: 80000, unit: 'M3' },
  { shipToId: 2, name: '007', volume: 41525, unit: 'M3' },
  { shipToId: 3, name: 'Komora 1', volume: 60000, unit: 'M3' },
  { shipToId: 4, name: 'Room 12', volume: 7000000, unit: 'FT3' },
  { shipToId: 5, name: '第1冷蔵庫', volume: 50000, unit: 'M3' },
];

/** Beside the super admin `admin@example.com`: `<name>@example.com`, none with a password. */
const users = {
  csr: { role: 'admin' },
  coordinator: { role: 'coordinator' },
  planner: { role: 'planner', providerIds: [1] },
  applicator: { role: 'applicator', providerIds: [1] },
  reporter: { role: 'reporter' },
  technical: { role: 'technicalManager' },
  manager: { role: 'accountManager', countryCodes: ['PL'] },
  ana: { role: 'plannerApplicator', providerIds: [1, 2, 3, 4] },
  provider: { role: 'serviceProvider', providerIds: [1] },
};

/** The name of a user of each role, for `as`. */
export const userOfRole = {
  superAdmin: 'admin',
  ...Object.fromEntries(Object.entries(users).map(([name, { role }]) => [role, name])),
};

/** An order input that can be released. The first order of a workspace is number 100001. */
export const anOrder = {
  type: 'SMARTFRESH',
  soldTo: '200101',
  room: 'CA 1',
  crop: 'APPLE',
  formulation: 'POUCHES',
  rate: 'HIGH',
  applicationDate: '2026-09-14 08:00',
  applicator: 'ana@example.com',
  validator: 'ana@example.com',
};

async function addCompany(tx) {
  await tx
    .insertInto('providers')
    .values(providers.map((each) => ({ ...each, nameKey: fold(each.name) })))
    .execute();
  for (const [index, { plants, ...customer }] of customers.entries()) {
    const { countryCode, region } = providers[plants[0] - 1];
    const row = {
      ...customer,
      ...customerKeys(customer),
      countryCode,
      region,
      enabled: 1,
      defaultProviderId: plants[0],
    };
    await tx.insertInto('customers').values(row).execute();
    await tx
      .insertInto('customerProviders')
      .values(plants.map((providerId) => ({ customerId: index + 1, providerId, imported: 1 })))
      .execute();
  }
  await tx
    .insertInto('rooms')
    .values(rooms.map((room) => ({ ...room, nameKey: fold(room.name), enabled: 1 })))
    .execute();
  for (const [name, user] of Object.entries(users)) {
    await insertUser(
      tx,
      { username: `${name}@example.com`, firstname: name, lastname: 'Example', region: 1, ...user },
      new Date(),
    );
  }
}

/** A real workspace with sample doses allowed, closed when the test ends. With `empty`, it holds only its super admin. */
export async function openCompany({ dialect = 'sqlite', empty = false, clock = undefined } = {}) {
  const location = await copyOf(dialect, empty ? 'empty' : 'company', async (template) => {
    const plan = await companyPlan({ admin: 'admin@example.com', password: undefined, sampleDoses: true }, new Date());
    await createWorkspace(template, { ...plan, fill: (tx) => plan.fill(tx).then(() => empty || addCompany(tx)) });
  });
  const database = await openWorkspace(location);
  onTestFinished(() => database.close());
  const service = createService(database, { clock });

  /** An in-process client for `<name>@example.com`. */
  const as = (name, options) =>
    createApi(inProcessTransport(service, { kind: 'owner', as: `${name}@example.com` }), options);

  /** Serves the workspace on a real socket. `failures` collects what the service logs as unexpected. */
  async function serve() {
    const failures = [];
    const server = await listen(service, { host: '127.0.0.1', port: 0, logFailure: (error) => failures.push(error) });
    onTestFinished(() => server.close());
    const tokenOf = async (name) => {
      const { id } = await as(name).auth.myAccount();
      const now = clock?.() ?? new Date();
      return database.write((tx) => issueToken(tx, id, now, new Date(now.getTime() + 3_600_000)));
    };
    const withToken = (token, options) => {
      const transport = httpTransport({ url: server.url, token: async () => token, env: { PLANNER_RETRIES: '0' } });
      onTestFinished(() => transport.close());
      return createApi(transport.send, options);
    };
    return {
      url: server.url,
      failures,
      tokenOf,
      withToken,
      as: async (name, options) => withToken(await tokenOf(name), options),
    };
  }

  return { location, database, service, api: as('admin'), as, serve };
}

/** The error that a call is refused with. A call that succeeds fails the test. */
export async function refusal(call) {
  const outcome = await call.then(
    (value) => ({ value }),
    (error) => ({ error }),
  );
  if ('value' in outcome) throw new Error(`Expected a refusal, but got ${JSON.stringify(outcome.value)}`);
  return outcome.error;
}

/** The messages of a refusal, by field. */
export async function wrongFields(call) {
  const { errors } = await refusal(call);
  return Object.fromEntries(errors.map(({ field, message }) => [field, message]));
}

/** Every row of a streamed list. */
export async function everyRow(batches) {
  const rows = [];
  for await (const batch of batches) rows.push(...batch);
  return rows;
}

export async function bytesOf(download) {
  const chunks = [];
  for await (const chunk of download.body) chunks.push(chunk);
  return Buffer.concat(chunks);
}

/** Changes stored rows directly, to reach a state that no route leads to. */
export function alter(database, table, id, values) {
  return database.write((tx) => tx.updateTable(table).set(values).where('id', '=', id).execute());
}

/** Orders for the other three providers, in the order of their ids. */
export const polishOrder = { ...anOrder, soldTo: '200301', room: 'Komora 1', validator: null };
export const americanOrder = { ...anOrder, soldTo: '300101', room: 'Room 12', validator: null };
export const japaneseOrder = { ...anOrder, soldTo: '400101', room: '第1冷蔵庫', validator: null };
