import { createApi } from '../src/api/client.ts';
import { issueToken } from '../src/service/auth/tokens.ts';
import { inProcessTransport } from '../src/service/in-process.ts';
import { createService } from '../src/service/service.ts';
import { insertUser } from '../src/service/users/store.ts';
import { openWorkspace } from '../src/service/workspace/open.ts';

export { createOrders } from './many-orders.js';

const at = (path) => `/v1/planner${path}`;
const get = (path) => ({ method: 'GET', path: at(path) });
const post = (path, body, method = 'POST') => ({ method, path: at(path), body: JSON.stringify(body) });
const page = (filter) => post('/orders/page', { ...filter, total: 'capped' });

/** An office at work, as so many of each 100 requests. Each is made from one of the client's orders. */
export const mix = {
  'show an order': [30, ({ id }) => get(`/orders/${id}`)],
  "an order's status": [20, ({ id }) => get(`/orders/${id}/status`)],
  'an id by number': [15, ({ number }) => post('/orders/idByNumber', { ids: [number] })],
  'show a customer': [8, ({ soldTo }) => get(`/customers/${soldTo.id}`)],
  "a customer's rooms": [7, ({ shipTo }) => get(`/rooms/byShipToIdAndSoldTo?shipToId=${shipTo.id}`)],
  'a page of 30 orders': [6, () => page({})],
  'a page of 30 in one status': [4, () => page({ status: 'scheduled' })],
  'search for a name': [3, ({ soldTo }) => post('/search', { text: soldTo.name })],
  'search for a number': [2, ({ number }) => post('/search', { text: String(number) })],
  'edit a note': [4, (_, { own }, turn) => post('/orders', { id: own.id, orderNote: `Call ${turn}` }, 'PUT')],
  'create an order': [1, (_, { own }) => post('/orders', copyOf(own))],
};

/** The same, but a room is edited in place of the create. Each such edit makes the service forget all that it remembers. */
export const restlessMix = {
  ...mix,
  'create an order': [
    1,
    (_, { own }, turn) => post('/rooms', { id: own.room.id, roomComments: `Call ${turn}` }, 'PUT'),
  ],
};

function copyOf({ type, provider, soldTo, shipTo, room, crop, formulation }) {
  const records = Object.entries({ provider, soldTo, shipTo, room, crop }).map(([key, { id }]) => [key, { id }]);
  return { type, ...Object.fromEntries(records), formulation: formulation.name, rate: formulation.level };
}

/**
 * A user and a token for each client: admins, and planners of one provider, in turn. Each reads 200 orders within its
 * reach, and edits one that is its own.
 */
export async function addClients(location, count) {
  const database = await openWorkspace(location);
  const service = createService(database);
  const as = (name) => createApi(inProcessTransport(service, { kind: 'owner', as: name }));
  const admin = as('superadmin@demo.example');
  const samples = (await admin.orders.page({ orderTypes: 'SMARTFRESH', status: 'scheduled', pageSize: 200 })).content;
  const clients = [];
  for (let index = 0; index < count; index++) {
    const sample = samples[index % samples.length];
    const username = `client${index}@demo.example`;
    const reach = index % 2 ? { role: 'planner', providerIds: [sample.provider.id] } : { role: 'admin' };
    const now = new Date();
    const token = await database.write(async (tx) => {
      const user = { username, firstname: 'Client', lastname: String(index), region: sample.region, ...reach };
      return issueToken(tx, await insertUser(tx, user, now), now, new Date(now.getTime() + 86_400_000));
    });
    const { content: orders } = await as(username).orders.page({ pageSize: 200, total: 'none' });
    clients.push({ token, orders, own: await admin.orders.create(copyOf(sample)) });
  }
  await database.close();
  return clients;
}
