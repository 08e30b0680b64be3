import { sql } from 'kysely';
import { createApi } from '../src/api/client.ts';
import { inProcessTransport } from '../src/service/in-process.ts';
import { createService } from '../src/service/service.ts';
import { insertUser } from '../src/service/users/store.ts';
import { companyPlan } from '../src/service/workspace/company.ts';
import { createWorkspace } from '../src/service/workspace/create.ts';
import { openWorkspace } from '../src/service/workspace/open.ts';

/** In the order of their regions. Each has a provider, which serves a quarter of the customers. */
const countries = ['IT', 'CL', 'US', 'JP'];

async function addCustomers(tx, count) {
  const providers = countries.map((countryCode, index) => {
    const plant = String(4101 + index);
    return { plant, name: plant, nameKey: plant, countryCode, region: index + 1 };
  });
  await tx.insertInto('providers').values(providers).execute();
  // Names are in no relation to ids, as in a real extract.
  await sql`
    with recursive counted (n) as (select 1 union all select n + 1 from counted where n < ${count}),
      named as (select n, 'grower ' || (cast(n as bigint) * 7919 % 1000003) as name, n % 4 + 1 as region from counted)
    insert into customers (number, name, "nameKey", "searchKey", type, enabled, region, "countryCode", "defaultProviderId")
    select 100000 + n, named.name, named.name, named.name, 3, 1, named.region, "countryCode", providers.id
    from named cross join providers where providers.region = named.region`.execute(tx);
  await sql`
    insert into "customerProviders" ("customerId", "providerId", imported)
    select id, "defaultProviderId", 1 from customers`.execute(tx);
  await sql`
    insert into contacts ("customerId", lastname, "nameKey", "searchKey", enabled)
    select id, name, name, name, 1 from customers`.execute(tx);
  const planner = { username: 'planner@example.com', firstname: 'A', lastname: 'Planner', role: 'planner' };
  await insertUser(tx, { ...planner, region: 1, providerIds: [1] }, new Date());
}

/** A new workspace with that many customers, and a client for its admin and for one provider's planner. */
export async function openCustomers(location, count) {
  const plan = await companyPlan({ admin: 'admin@example.com', password: undefined, sampleDoses: true }, new Date());
  await createWorkspace(location, { ...plan, fill: (tx) => plan.fill(tx).then(() => addCustomers(tx, count)) });
  const database = await openWorkspace(location);
  const service = createService(database);
  const as = (name) => createApi(inProcessTransport(service, { kind: 'owner', as: `${name}@example.com` }));
  return { count, admin: as('admin'), planner: as('planner'), close: () => database.close() };
}
