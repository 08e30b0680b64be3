import { text } from 'node:stream/consumers';
import { openServer } from './network.ts';

// A service written from the specification's text alone. It shares nothing with src/, and ignores what it does not know.

export const specUser = { username: 'eva@example.com', password: 'Correct-Horse-9!' };
const token = 'spec-session';
const largestPage = 50;

/** Order n has the number 5000 + n. Every tenth is cancelled, every third is for pears, and one is made a day. */
function orderAt(id) {
  const customer = {
    id: 1 + (id % 2),
    name: id % 2 ? 'Obsthof Müller' : 'Sad Łąkowy',
    number: id % 2 ? '0000100101' : 100301,
    type: 3,
    address: { street: 'Via Roma 1', city: 'Lana', postalCode: '39011', countryCode: 'IT' },
  };
  return {
    id,
    number: 5000 + id,
    type: 'SMARTFRESH',
    status: id % 10 === 0 ? -1 : 2,
    provider: { id: 1, name: 'Service Alto Adige' },
    soldTo: customer,
    shipTo: customer,
    contact: { firstname: 'Ivo', lastname: 'Example', customerPO: `PO-${id}` },
    applicationScheduledDate: `${new Date(Date.UTC(2026, 0, id)).toISOString().slice(0, 10)}T08:00:00+01:00`,
    applicatorId: 4,
    attachments: [{ id: 9, url: `/v1/planner/orders/${id}/attachments/9` }],
    roomAndTreatment: {
      crop: id % 3 ? { id: 1, name: 'APPLE' } : { id: 2, name: 'PEAR' },
      room: { id: 1, name: 'CA 1', volume: 900, unit: 'M3' },
      formulation: { id: 2, name: 'Pouches', level: 'HIGH' },
    },
    materialOrdersRecommended: [{ id: 1, name: 'Pouch', materialType: 'POUCH', quantityNeeded: 3, contentSize: 25 }],
  };
}

function rowOf({ id, number, applicationScheduledDate, status, type, soldTo, shipTo, roomAndTreatment }) {
  const { crop, room } = roomAndTreatment;
  const names = { soldToName: soldTo.name, shipToName: shipTo.name, cropName: crop.name, roomName: room.name };
  return { id, number, applicationScheduledDate, status, type, ...names, roomVolume: room.volume };
}

/** `requests` holds each request's `call` and `body`. `routes` may be changed, to give the service a quirk. */
export async function openSpecService(count = 120) {
  const orders = Array.from({ length: count }, (_, index) => orderAt(index + 1));
  const requests = [];
  const routes = {
    'GET /resources/info.json': () => [
      200,
      { appName: 'planner', appVersion: '4.2', buildEnv: 'prod', appBuildDate: '' },
    ],
    'POST /authenticate': ({ username, password }) =>
      username === specUser.username && password === specUser.password
        ? [200, undefined, { 'x-token-access': token }]
        : [401],
    'GET /logout': () => [200],
    'GET /v1/planner/my/getMyAccount': () => [
      200,
      {
        id: 4,
        username: specUser.username,
        firstname: 'Eva',
        lastname: 'Example',
        role: 2,
        region: 1,
        providersIds: [],
      },
    ],
    'POST /v1/planner/orders/idByNumber': ({ ids }) => [
      200,
      orders.filter(({ number }) => ids.includes(number)).map(({ id }) => id),
    ],
    'POST /v1/planner/orders/page'({ page, pageSize, sort, status, applicationScheduledFrom, applicationScheduledTo }) {
      const at = (order) => Date.parse(order.applicationScheduledDate);
      const found = orders
        .filter((order) => !status || status.includes(order.status))
        .filter(
          (order) =>
            !(at(order) < Date.parse(applicationScheduledFrom) || at(order) > Date.parse(applicationScheduledTo)),
        )
        .map(rowOf)
        .sort((a, b) => (a[sort.field] < b[sort.field] ? -1 : 1) * (sort.dir === 'desc' ? -1 : 1));
      const size = Math.min(pageSize, largestPage);
      return [200, { content: found.slice((page - 1) * size, page * size), totalElements: found.length }];
    },
    'PUT /v1/planner/orders/status'({ id, status }) {
      orders.find((order) => order.id === id).status = status;
      return [200];
    },
    'POST /v1/planner/orders': () => [200],
    'PUT /v1/planner/orders': () => [200],
  };

  function answerTo(call, body, headers) {
    const order = orders.find(({ id }) => call === `GET /v1/planner/orders/${id}`);
    if (!/authenticate|info\.json/.test(call) && headers.authorization !== `Bearer ${token}`) return [401];
    return order ? [200, order] : (routes[call]?.(body) ?? [404]);
  }
  const { url } = await openServer(async (asked, response) => {
    const call = `${asked.method} ${asked.url.replace(/\/?(\?.*)?$/, '')}`;
    const body = JSON.parse((await text(asked)) || '{}');
    requests.push({ call, body });
    const [status, answer, headers] = answerTo(call, body, asked.headers);
    response.writeHead(status, headers).end(JSON.stringify(answer));
  });
  return { url, token, orders, requests, routes };
}
