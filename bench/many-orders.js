import { existsSync } from 'node:fs';
import { sql } from 'kysely';
import { createApi } from '../src/api/client.ts';
import { demoPlan } from '../src/service/demo/plan.ts';
import { inProcessTransport } from '../src/service/in-process.ts';
import { createService } from '../src/service/service.ts';
import { createWorkspace, WorkspaceExists } from '../src/service/workspace/create.ts';
import { openWorkspace } from '../src/service/workspace/open.ts';

const demoSize = 10_000;

/** Copies the demo's customers, contacts, rooms and orders in SQL, which is far quicker than entering them. */
async function multiply(tx, times) {
  const last = {};
  for (const table of ['customers', 'contacts', 'rooms', 'orders']) {
    last[table] = (await sql`select max(id) as id from ${sql.table(table)}`.execute(tx)).rows[0].id;
  }
  for (let copy = 1; copy < times; copy++) {
    const moved = (column, table) => `"${column}" + ${copy * last[table]}`;
    // Each copy has phones and POs of its own.
    const searchKey = `replace(replace("searchKey", '3', '${copy % 10}'), '7', '${Math.floor(copy / 10) % 10}')`;
    const changes = {
      customers: {
        number: `'${copy}0' || number`,
        name: `name || ' ${copy}'`,
        nameKey: `"nameKey" || ' ${copy}'`,
        searchKey,
      },
      customerProviders: { customerId: moved('customerId', 'customers') },
      contacts: { customerId: moved('customerId', 'customers'), searchKey },
      rooms: { shipToId: moved('shipToId', 'customers'), number: 'null' },
      orders: {
        number: moved('number', 'orders'),
        soldToId: moved('soldToId', 'customers'),
        shipToId: moved('shipToId', 'customers'),
        roomId: moved('roomId', 'rooms'),
        externalKey: 'null',
        searchKey,
      },
    };
    for (const [table, changed] of Object.entries(changes)) {
      const columns = Object.keys(await tx.selectFrom(table).selectAll().limit(1).executeTakeFirstOrThrow());
      const values = columns.map((name) => (name === 'id' ? moved('id', table) : (changed[name] ?? `"${name}"`)));
      const originals = last[table] ? `id <= ${last[table]}` : `"customerId" <= ${last.customers}`;
      const into = `"${table}" (${columns.map((name) => `"${name}"`)})`;
      await sql.raw(`insert into ${into} select ${values} from "${table}" where ${originals}`).execute(tx);
    }
  }
}

/** A demo with that many orders, a multiple of 10,000. */
export async function createOrders(location, count) {
  const plan = demoPlan({ orders: demoSize, seed: 1 }, new Date());
  const fill = (tx, dialect) => plan.fill(tx, dialect).then(() => multiply(tx, count / demoSize));
  await createWorkspace(location, { ...plan, reset: true, fill });
}

/** What `planner demo --orders` makes. A demo that is there already is kept. */
export async function createDemo(location, orders) {
  const opening = { isAside: !existsSync(location) };
  await createWorkspace(location, demoPlan({ orders, seed: 1 }, new Date()), opening).catch((error) => {
    if (!(error instanceof WorkspaceExists && error.isDemo)) throw error;
  });
}

/** Clients for a demo's super admin, one provider's planner and an account manager. */
export async function openOrders(location) {
  const database = await openWorkspace(location);
  // Autovacuum would get to it within minutes.
  if (database.dialect === 'postgres') await sql`vacuum analyze`.execute(database.read);
  const service = createService(database);
  const usernames = {
    admin: 'superadmin@demo.example',
    planner: 'planner@demo.example',
    manager: 'accountmanager@demo.example',
  };
  const clients = Object.entries(usernames).map(([user, as]) => [
    user,
    createApi(inProcessTransport(service, { kind: 'owner', as })),
  ]);
  return { ...Object.fromEntries(clients), usernames, close: () => database.close() };
}
