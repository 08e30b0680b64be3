import { join } from 'node:path';
import { asInput } from '../../src/api/order-input.ts';
import { createClient } from '../../src/library/client.ts';
import { issueToken } from '../../src/service/auth/tokens.ts';
import { insertUser } from '../../src/service/users/store.ts';
import { openWorkspace } from '../../src/service/workspace/open.ts';
import { createDemo } from '../many-orders.js';
import { audit } from './audit.js';
import { startClients } from './clients.js';
import { startPostgres } from './postgres.js';
import { programIn } from './program.js';
import { startProxy } from './proxy.js';

const clientCount = 50;
const cutWrites = 50;
const noFault = 'None';

async function addAdmins(location) {
  const database = await openWorkspace(location);
  const now = new Date();
  const tokens = [];
  await database.write(async (tx) => {
    for (let index = 0; index < clientCount; index++) {
      const user = { username: `client${index}@demo.example`, firstname: 'Client', lastname: String(index) };
      const id = await insertUser(tx, { ...user, role: 'admin', region: 1 }, now);
      tokens.push(await issueToken(tx, id, now, new Date(now.getTime() + 3_600_000)));
    }
  });
  await database.close();
  return tokens;
}

async function everyOrder({ orders }) {
  const all = [];
  for await (const batch of orders.page.all({ region: 'all', season: 'all' })) all.push(...batch);
  return all;
}

function rowOf(fault, ledger, isSaved) {
  const having = (outcome) => ledger.filter((write) => write.fault === fault && write.outcome === outcome);
  return {
    Fault: fault,
    Acknowledged: having('acknowledged').length,
    Refused: having('refused').length,
    'Turned away': having('turnedAway').length,
    'In doubt': having('inDoubt').length,
    'Of those, saved': having('inDoubt').filter(isSaved).length,
  };
}

export async function served(folder, atEnd) {
  const postgres = await startPostgres(join(folder, 'postgres'), atEnd);
  await createDemo(postgres.url, 100);
  const tokens = await addAdmins(postgres.url);
  const { serve } = programIn(join(folder, 'served'), { PLANNER_DATABASE_URL: postgres.url });
  const instances = await Promise.all([serve(atEnd), serve(atEnd)]);
  const urls = () => instances.map(({ url }) => url);
  const proxy = await startProxy(urls(), atEnd);
  const apis = tokens.map((token) => createClient({ url: proxy.url, token }).api);

  const before = await everyOrder(apis[0]);
  const sample = before.find(
    ({ type, status, sequenceNumber }) => type === 'SMARTFRESH' && status === 2 && !sequenceNumber,
  );
  const clients = startClients(apis, { ...asInput(sample), orderNote: null, externalId: null, externalOrigin: null });

  const cut = (when) => async () => {
    proxy.cutting = when;
    await clients.inDoubt(cutWrites);
    proxy.cutting = undefined;
  };
  const faults = {
    [noFault]: () => undefined,
    async 'kill -9 of an instance'() {
      proxy.urls = urls().slice(1);
      await instances[0].kill();
      instances[0] = await serve(atEnd);
      proxy.urls = urls();
    },
    'PostgreSQL restarts': () => postgres.restart('fast'),
    'PostgreSQL crashes and recovers': () => postgres.restart('immediate'),
    'Cut once the request is sent': cut('sent'),
    'Cut in place of the answer': cut('answered'),
  };
  for (const [fault, cause] of Object.entries(faults)) {
    clients.blame(fault);
    await cause();
    await clients.allServed();
  }
  await clients.stop();

  const made = (await everyOrder(apis[0])).filter(({ id }) => !before.some((order) => order.id === id));
  const stored = await Promise.all(
    made.map(async (order, index) => ({
      order,
      history: await apis[index % clientCount].orders.history({ id: order.id }),
    })),
  );
  const { violations, isSaved, entries } = audit(clients.ledger, stored);
  const rows = Object.keys(faults).map((fault) => rowOf(fault, clients.ledger, isSaved));

  for (const row of rows) {
    const hits = row['Turned away'] + row['In doubt'];
    if (row.Fault === noFault ? hits > 0 : hits === 0) violations.push(`The fault "${row.Fault}" hit ${hits} writes.`);
  }
  for (const kind of ['create', 'edit', 'cancel', 'reopen'])
    if (!clients.ledger.some((write) => write.kind === kind && write.order)) violations.push(`No ${kind} succeeded.`);
  if (made.some(({ number }) => before.some((order) => order.number === number)))
    violations.push('An old number was given out again.');
  if (!instances.every(({ isAlive }) => isAlive())) violations.push('An instance ended by itself.');
  return { rows, violations, note: `${made.length} orders with ${entries} history entries were checked.` };
}
