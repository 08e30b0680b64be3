import { type Scope, wholeCompany } from '../../domain/access/scope.ts';
import type { FieldError } from '../../domain/errors.ts';
import { Problem, type Reference } from '../../domain/fields.ts';
import { customerTypes } from '../../domain/master-data/customers.ts';
import { renamedType } from '../../domain/orders/choices.ts';
import type { OrderValues, ReferenceKey } from '../../domain/orders/input.ts';
import type { OrderCustomer, OrderRecords } from '../../domain/orders/order.ts';
import { accountManagerFinder } from '../account-managers/read.ts';
import { cropFinder } from '../catalogue/read.ts';
import { countryFinder } from '../countries/read.ts';
import { customerFinder } from '../customers/read.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { recalled } from '../db/memory.ts';
import { customersIn, providersIn } from '../db/scoped.ts';
import { findAccountManager } from '../determinations/match.ts';
import { providerFinder } from '../providers/read.ts';
import { type Finder, References } from '../references.ts';
import { roomFinder } from '../rooms/read.ts';
import { assigneeFinder } from '../users/read.ts';

/**
 * The records that an order input names, with those that follow from its customers. What an order had `before`
 * stays within the reach of whoever reaches the order.
 */
export async function resolveRecords(
  db: Reader,
  scope: Scope,
  values: OrderValues,
  before?: OrderRecords,
): Promise<{ records: OrderRecords; errors: FieldError[] }> {
  const references = new References();
  const once =
    <Found>(key: unknown[], finder: Finder<Found>): Finder<Found> =>
    (reference) =>
      recalled(db, [key, reference], () => finder(reference));
  async function find<Key extends ReferenceKey>(
    key: Key,
    finderIn: (db: Reader, scope: Scope) => Finder<NonNullable<OrderRecords[Key]>>,
    reference: Reference | null | undefined = values[key],
  ): Promise<OrderRecords[Key] | null> {
    const within = (reach: Scope) => once([key, reach], finderIn(db, reach));
    const kept = before?.[key];
    if (kept && reference) {
      const named = typeof reference === 'string' ? await within(wholeCompany)(reference) : reference;
      if (!(named instanceof Problem) && named.id === kept.id) return kept;
    }
    return references.one(key, reference, within(scope));
  }

  const soldTo = await find('soldTo', orderCustomerFinder);
  const ownShipTo = soldTo?.type === customerTypes.both ? soldTo : null;
  const shipTo = values.shipTo ? await find('shipTo', orderCustomerFinder) : ownShipTo;
  const provider =
    values.provider ??
    (soldTo &&
      (await recalled(db, ['usualProvider', scope, soldTo.id, shipTo?.id], () =>
        usualProvider(db, scope, soldTo, shipTo),
      )));
  // Two rooms may share a name, so the one that the order has is meant by it.
  const room =
    before?.room && before.shipTo?.id === shipTo?.id && values.room === before.room.name ? before.room : values.room;
  const findRoom = shipTo && once(['room', shipTo.id], roomFinder(db, wholeCompany, shipTo));
  const manager =
    values.accountManager === undefined ? await usualManager(db, values, soldTo, shipTo) : values.accountManager;
  const records: OrderRecords = {
    soldTo,
    shipTo,
    provider: await find('provider', providerFinder, provider),
    country: await references.one('shipTo', shipTo?.countryCode, once(['country'], countryFinder(db))),
    room: findRoom && (await references.one('room', room, findRoom)),
    crop: await find('crop', cropFinder),
    applicator: await find('applicator', assigneeFinder),
    validator: await find('validator', assigneeFinder),
    accountManager: await find('accountManager', managerFinder, manager),
  };
  return { records, errors: references.errors };
}

function orderCustomerFinder(db: Reader, scope: Scope): Finder<OrderCustomer> {
  return async (reference) => {
    const row = await customerFinder(db, scope)(reference);
    if (row instanceof Problem) return row;
    const links = await db
      .selectFrom('customerProviders')
      .select('providerId')
      .where('customerId', '=', row.id)
      .execute();
    const contact = await db
      .selectFrom('contacts')
      .select(['firstname as contactFirstname', 'lastname as contactLastname', 'phone as contactPhone'])
      .select(['number as contactNumber', 'customerPO'])
      .where('customerId', '=', row.id)
      .where('enabled', '=', 1)
      .orderBy('id')
      .limit(1)
      .executeTakeFirst();
    return {
      ...row,
      enabled: row.enabled === 1,
      providerIds: links.map(({ providerId }) => providerId),
      usual: { ...contact, payerName: row.payerName, payerNumber: row.payerNumber },
    };
  };
}

function managerFinder(db: Reader): Finder<NonNullable<OrderRecords['accountManager']>> {
  return async (reference) => {
    const row = await accountManagerFinder(db)(reference);
    return row instanceof Problem ? row : { id: row.id, name: row.name, enabled: row.enabled === 1 };
  };
}

async function usualManager(
  db: Reader,
  values: OrderValues,
  soldTo: OrderCustomer | null,
  shipTo: OrderCustomer | null,
): Promise<Reference | null> {
  const type = renamedType(values);
  const facts = type && soldTo && shipTo && { type, soldToId: soldTo.id, shipToId: shipTo.id };
  const id = facts && (await recalled(db, ['usualManager', facts], () => findAccountManager(db, facts)));
  return id ? { id } : null;
}

/** Among the sold-to's providers within reach that also serve the ship-to: its default one, else the only one. */
async function usualProvider(
  db: Reader,
  scope: Scope,
  soldTo: OrderCustomer,
  shipTo: OrderCustomer | null,
): Promise<Reference | null> {
  const reachable = await providersIn(db, scope).select('id').where(isAmong('id', soldTo.providerIds)).execute();
  const shared = reachable.filter(({ id }) => shipTo?.providerIds.includes(id));
  const candidates = shared.length > 0 ? shared : reachable;
  if (candidates.length < 2) return candidates[0] ?? null;
  const usual = await customersIn(db, wholeCompany)
    .select('defaultProviderId')
    .where('id', '=', soldTo.id)
    .executeTakeFirst();
  return candidates.find(({ id }) => id === usual?.defaultProviderId) ?? null;
}
