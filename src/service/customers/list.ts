import { sql } from 'kysely';
import type { Page } from '../../api/paging.ts';
import type { Customer } from '../../api/routes/customers.ts';
import { customerTypes, sapNumber } from '../../domain/master-data/customers.ts';
import { countryCodesOf } from '../countries/read.ts';
import { allOf, type Condition, contains, equals, hasFlag, isAmong, oneOf } from '../db/conditions.ts';
import { bySapNumber, byText, readPage } from '../db/paging.ts';
import { customerOfProviders, customersIn, inRegion } from '../db/scoped.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { providerIdsOf } from '../providers/read.ts';
import { References } from '../references.ts';
import { presentCustomers } from './read.ts';

const { soldTo, shipTo, both } = customerTypes;
const typesOfGroup = { Z001: [soldTo, both], Z002: [shipTo] };

/** Whether a customer can stand in this place of an order; with providers, for one of them. */
function usableAs(place: 'sold-to' | 'ship-to', providerIds: number[]): Condition {
  const type = place === 'sold-to' ? soldTo : shipTo;
  const served = sql<boolean>`exists (
    select 1 from "customerProviders" as link
    where link."customerId" = customers.id and ${isAmong('link.providerId', providerIds)}
      and (customers.type = ${type} or link.type is null or link.type = ${type}))`;
  return allOf(isAmong('customers.type', [type, both]), providerIds.length > 0 && served);
}

export async function pageOfCustomers(
  request: InputOfRoute<'customers', 'page'>,
  context: ReadContext,
): Promise<Page<Customer>> {
  const { db, scope, caller } = context;
  const references = new References();
  const providerIds = await providerIdsOf(request, references, context);
  const countryCodes = await countryCodesOf(request, references, db);
  references.refuseUnknown();

  return readPage(request, {
    matching: customersIn(db, scope).where(
      allOf(
        inRegion('customers.region', request.region, caller),
        request.name && contains('customers.nameKey', request.name),
        request.number && equals('customers.number', sapNumber(request.number)),
        oneOf('customers.type', request.type),
        request.accountGroup && isAmong('customers.type', typesOfGroup[request.accountGroup]),
        request.servedAs
          ? usableAs(request.servedAs, providerIds)
          : providerIds.length > 0 && customerOfProviders(providerIds),
        oneOf('customers.countryCode', countryCodes),
        hasFlag('customers.blockSync', request.awpUpdate),
        typeof request.seasonPass === 'boolean' &&
          sql<boolean>`customers."seasonPass" is ${sql.raw(request.seasonPass ? 'not null' : 'null')}`,
        hasFlag('customers.enabled', request.enabled),
      ),
    ),
    select: (customers) => customers.selectAll(),
    id: 'customers.id',
    sorts: {
      name: byText('customers.nameKey'),
      number: bySapNumber('customers.number'),
      country: byText('customers.countryCode'),
    },
    defaultSort: { field: 'name', dir: 'asc' },
    present: (rows) => presentCustomers(db, scope, rows),
  });
}
