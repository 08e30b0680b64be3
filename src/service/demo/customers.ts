import type { Insertable } from 'kysely';
import { contactKeys } from '../../domain/master-data/contacts.ts';
import { customerKeys } from '../../domain/master-data/customers.ts';
import { fold } from '../../domain/text.ts';
import type { Writer } from '../db/database.ts';
import { inserter } from '../db/inserter.ts';
import type { Tables } from '../db/tables.ts';
import { flag, toHundredths } from '../db/values.ts';
import type { DemoCustomer, Grower, Growers } from './growers.ts';

const growersPerBatch = 1000;
const firstCustomerNumber = 700_001;

export async function addCustomers(tx: Writer, growers: Growers, onAdded: (count: number) => void): Promise<void> {
  const insertCustomers = inserter(tx, 'customers');
  const insertLinks = inserter(tx, 'customerProviders');
  const insertRooms = inserter(tx, 'rooms');
  const insertContacts = inserter(tx, 'contacts');
  for (let start = 0; start < growers.count; start += growersPerBatch) {
    const length = Math.min(growersPerBatch, growers.count - start);
    const batch = Array.from({ length }, (_, offset) => growers.at(start + offset));
    const customers = batch.flatMap((grower) =>
      [...new Set([grower.soldTo, grower.shipTo])].map((customer) => ({ customer, branch: grower.branch })),
    );
    await insertCustomers(customers.map(({ customer, branch }) => customerRow(customer, branch)));
    await insertLinks(
      customers.map(({ customer, branch }) => ({
        customerId: customer.id,
        providerId: branch.provider.id,
        imported: flag(false),
      })),
    );
    await insertRooms(batch.flatMap(roomRows));
    await insertContacts(batch.map(contactRow));
    onAdded(start + length);
  }
}

function customerRow(
  { id, providerIds: _, enabled, ...customer }: DemoCustomer,
  { country, provider }: Grower['branch'],
): Insertable<Tables['customers']> {
  const row = {
    ...customer,
    number: String(firstCustomerNumber + id - 1),
    name2: 'Fictional',
    code: `${country.code}-${String(id).padStart(4, '0')}`,
  };
  return {
    ...row,
    ...customerKeys(row),
    enabled: flag(enabled),
    region: country.region,
    defaultProviderId: provider.id,
  };
}

function roomRows({ shipTo, rooms }: Grower): Insertable<Tables['rooms']>[] {
  return rooms.map(({ id, name, volume, unit, bins, enabled }) => ({
    shipToId: shipTo.id,
    number: id,
    name,
    nameKey: fold(name),
    volume: toHundredths(volume),
    unit,
    capacity: toHundredths(String(bins)),
    capacityUnit: 'BINS',
    enabled: flag(enabled),
  }));
}

function contactRow({ shipTo, contact }: Grower): Insertable<Tables['contacts']> {
  const { contactFirstname: firstname, contactLastname: lastname, contactPhone: phone } = contact;
  const person = { firstname, lastname, phone, number: null };
  return { customerId: shipTo.id, ...person, ...contactKeys(person), enabled: flag(true) };
}
