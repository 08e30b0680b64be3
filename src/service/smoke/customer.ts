import { customerKeys, customerTypes } from '../../domain/master-data/customers.ts';
import { regions } from '../../domain/master-data/regions.ts';
import { flagsOfRegion } from '../../domain/orders/types.ts';
import { smokeId as id } from '../../domain/smoke.ts';
import { fold } from '../../domain/text.ts';
import type { Writer } from '../db/database.ts';
import { linkUser, userKeys } from '../users/store.ts';

const name = 'Smoke check';
const named = { id, name, nameKey: fold(name) };
const region = regions.EMEA;
const place = { countryCode: 'SMOKE', region };

/** All that an order needs. No form takes this country code, plant or user name, so no real record has them. */
export async function addSmokeCustomer(tx: Writer): Promise<void> {
  const offers = { timezones: '["UTC"]', languages: '["en"]', flags: JSON.stringify(flagsOfRegion(region)) };
  const user = { username: 'smoke check', firstname: 'Smoke', lastname: 'Check' };
  const inserts = [
    tx.insertInto('countries').values({ ...named, ...offers, code: place.countryCode, region }),
    tx.insertInto('providers').values({ ...named, ...place, plant: ' SMOKE' }),
    tx.insertInto('customers').values({
      ...named,
      ...place,
      ...customerKeys({ name, number: null, name2: null, code: null, city: null, phone: null }),
      type: customerTypes.both,
      enabled: 1,
    }),
    tx.insertInto('customerProviders').values({ customerId: id, providerId: id, imported: 0 }),
    tx.insertInto('rooms').values({ ...named, shipToId: id, volume: 100_000, unit: 'M3', enabled: 1 }),
    tx.insertInto('users').values({ id, ...user, ...userKeys(user), role: 'applicator', region, enabled: 1 }),
  ];
  for (const insert of inserts) await insert.execute();
  await linkUser(tx, id, { providerIds: [id], countryCodes: [] });
}
