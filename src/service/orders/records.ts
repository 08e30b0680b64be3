import type { Scope } from '../../domain/access/scope.ts';
import type { FieldError } from '../../domain/errors.ts';
import { Problem, type Reference } from '../../domain/fields.ts';
import { customerTypes } from '../../domain/master-data/customers.ts';
import type { OrderValues } from '../../domain/orders/input.ts';
import type { OrderCustomer, OrderRecords } from '../../domain/orders/order.ts';
import { cropFinder } from '../catalogue/read.ts';
import { countryFinder } from '../countries/read.ts';
import { customerFinder } from '../customers/read.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { providersIn } from '../db/scoped.ts';
import { providerFinder } from '../providers/read.ts';
import { type Finder, References } from '../references.ts';
import { roomFinder } from '../rooms/read.ts';
import { assigneeFinder } from '../users/read.ts';

type Customer = OrderCustomer & { defaultProviderId: number | null };

/** The records that an order input names, with the ship-to and provider that follow from its sold-to. */
export async function resolveRecords(
  db: Reader,
  scope: Scope,
  values: OrderValues,
): Promise<{ records: OrderRecords; errors: FieldError[] }> {
  const references = new References();
  const findCustomer = orderCustomerFinder(db, scope);
  const soldTo = await references.one('soldTo', values.soldTo, findCustomer);
  const ownShipTo = soldTo?.type === customerTypes.both ? soldTo : null;
  const shipTo = values.shipTo ? await references.one('shipTo', values.shipTo, findCustomer) : ownShipTo;
  const provider = values.provider ?? (soldTo && (await usualProvider(db, scope, soldTo, shipTo)));
  const records: OrderRecords = {
    soldTo,
    shipTo,
    provider: await references.one('provider', provider, providerFinder(db, scope)),
    country: await references.one('shipTo', shipTo?.countryCode, countryFinder(db)),
    room: shipTo && (await references.one('room', values.room, roomFinder(db, scope, shipTo))),
    crop: await references.one('crop', values.crop, cropFinder(db)),
    applicator: await references.one('applicator', values.applicator, assigneeFinder(db)),
    validator: await references.one('validator', values.validator, assigneeFinder(db)),
  };
  return { records, errors: references.errors };
}

function orderCustomerFinder(db: Reader, scope: Scope): Finder<Customer> {
  return async (reference) => {
    const row = await customerFinder(db, scope)(reference);
    if (row instanceof Problem) return row;
    const links = await db
      .selectFrom('customerProviders')
      .select('providerId')
      .where('customerId', '=', row.id)
      .execute();
    return { ...row, enabled: row.enabled === 1, providerIds: links.map(({ providerId }) => providerId) };
  };
}

/** Among the sold-to's providers within reach that also serve the ship-to: its default one, else the only one. */
async function usualProvider(
  db: Reader,
  scope: Scope,
  soldTo: Customer,
  shipTo: Customer | null,
): Promise<Reference | null> {
  const reachable = await providersIn(db, scope).select('id').where(isAmong('id', soldTo.providerIds)).execute();
  const shared = reachable.filter(({ id }) => shipTo?.providerIds.includes(id));
  const candidates = shared.length > 0 ? shared : reachable;
  return (
    candidates.find(({ id }) => id === soldTo.defaultProviderId) ??
    (candidates.length === 1 ? (candidates[0] ?? null) : null)
  );
}
