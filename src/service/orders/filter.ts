import { type SqlBool, sql } from 'kysely';
import type { OrderFilter } from '../../api/order-filters.ts';
import { requireRight } from '../../domain/access/rights.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { Problem } from '../../domain/fields.ts';
import { finishedStatuses, statuses } from '../../domain/orders/status.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { anyOf, fold } from '../../domain/text.ts';
import { accountManagerFinder } from '../account-managers/read.ts';
import { cropFinder } from '../catalogue/read.ts';
import { countryFinder } from '../countries/read.ts';
import { customerFinder } from '../customers/read.ts';
import {
  allOf,
  type Condition,
  contains,
  equals,
  hasFlag,
  holds,
  isAmong,
  type MaybeCondition,
  oneOf,
  someOf,
} from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { customersIn, inRegion, type OrdersIn, ordersIn, roomsIn } from '../db/scoped.ts';
import { mostRare, TextIndex } from '../db/text-index.ts';
import type { ReadContext } from '../handlers.ts';
import { providerFinder } from '../providers/read.ts';
import { type Finder, idsOf, References } from '../references.ts';
import { assigneeFinder } from '../users/read.ts';
import { dayCondition, dayErrors } from './filter-days.ts';

const finishedCodes = finishedStatuses.map((status) => statuses[status].code);

/**
 * The orders that a filter means, as a condition for `among(db, scope)`. Left open, the region is the caller's
 * current one and the season is CURRENT. A filter that names something unknown is refused.
 */
export async function orderCondition(
  filter: OrderFilter,
  context: ReadContext,
  among: OrdersIn = ordersIn,
): Promise<Condition> {
  const { db, scope, caller } = context;
  const { customer, customerId, room, emailSent } = filter;
  if (typeof emailSent === 'boolean') requireRight(caller.role, 'admin', 'filter by whether the checklist was sent');

  const references = new References();
  const soldTo = await references.one('soldTo', filter.soldTo, customerFinder(db, scope));
  const shipTo = await references.one('shipTo', filter.shipTo, customerFinder(db, scope));
  const providers = await references.many('providers', filter.providers, providerFinder(db, scope));
  const crop = await references.one('crop', filter.crop, cropFinder(db));
  const applicator = await references.one('applicator', filter.applicator, assigneeFinder(db));
  const validator = await references.one('validator', filter.validator, assigneeFinder(db));
  const managers = await references.many('accountManagers', filter.accountManagers, accountManagerFinder(db));
  const season = await references.one('season', filter.season, seasonOrAll(db));
  await references.many('countries', filter.countries, countryFinder(db));
  if (references.errors.length === 0) refuseIfAny('The dates do not fit together.', dayErrors(filter));
  references.errors.push(...dayErrors(filter));
  references.refuseUnknown();

  return allOf(
    inRegion('orders.region', filter.region, caller),
    season !== 'all' && equals('orders.season', season ?? currentSeason),
    filter.ids && isAmong('orders.id', filter.ids),
    oneOf('orders.status', filter.status?.flat()),
    oneOf('orders.type', filter.orderTypes),
    oneOf('orders.providerId', idsOf(providers, filter.providersIds)),
    oneOf('orders.countryCode', filter.countries),
    ...[soldTo?.id, filter.soldToId].map((id) => equals('orders.soldToId', id)),
    ...[shipTo?.id, filter.shipToId].map((id) => equals('orders.shipToId', id)),
    ...[crop?.id, filter.cropId].map((id) => equals('orders.cropId', id)),
    equals('orders.roomId', filter.roomId),
    equals('orders.applicatorId', applicator?.id),
    equals('orders.validatorId', validator?.id),
    oneOf('orders.accountManagerId', idsOf(managers)),
    equals('orders.specialProcess', filter.specialProcess),
    equals('orders.externalId', filter.externalId),
    equals('orders.parentOrderNumber', filter.parentOrderNumber),
    withAnyOf(filter.additionalInformations),
    withAnyOf(filter.otherProducts),
    hasFlag('orders.emailSent', emailSent),
    emailSent === false && isAmong('orders.status', finishedCodes),
    typeof customerId === 'number' && ofCustomers([customerId]),
    customer && (await ofCustomersNamed(customer, context)),
    room && (await inRoomsNamed(room, db)),
    await dayCondition(filter, context, among),
  );
}

export function ofCustomers(ids: number[]): Condition {
  return someOf(isAmong('orders.soldToId', ids), isAmong('orders.shipToId', ids));
}

function seasonOrAll(db: Reader): Finder<string> {
  return async (typed) => {
    const seasons = await db.selectFrom('seasons').select('name').orderBy('id').execute();
    const names = [...seasons.map(({ name }) => name), 'all'];
    const found = names.findLast((name) => fold(name) === fold(String(typed)));
    return found ?? new Problem(`There is no season "${typed}". Give ${anyOf(names)}.`);
  };
}

function withAnyOf(switches: string[] | null | undefined): MaybeCondition {
  if (!switches?.length) return undefined;
  const column = sql.ref('orders.switches');
  // Spelled as in the partial index, which is used only then.
  return allOf(sql<SqlBool>`${column} <> ''`, someOf(...switches.map((key) => holds(column, `<${key}>`))));
}

async function ofCustomersNamed(text: string, context: ReadContext): Promise<Condition> {
  const index = new TextIndex(context);
  const named = customersIn(context.db, wholeCompany).select('id').where(contains('nameKey', text));
  const few = await index.rare('customers', [fold(text)]);
  if (few) return ofCustomers(idsOf(await named.where(isAmong('id', few)).execute()));
  const isNamed = (column: string): Condition => sql`exists ${named.where(sql<SqlBool>`id = ${sql.ref(column)}`)}`;
  return someOf(isNamed('orders.soldToId'), isNamed('orders.shipToId'));
}

async function inRoomsNamed(name: string, db: Reader): Promise<Condition> {
  const named = roomsIn(db, wholeCompany).select('rooms.id').where('rooms.nameKey', '=', fold(name));
  const few = await named.limit(mostRare + 1).execute();
  if (few.length <= mostRare) return isAmong('orders.roomId', idsOf(few));
  // Adding 0 keeps the database from fetching the orders of every such room, only to sort them.
  return sql`"orders"."roomId" + 0 in (select id from rooms where "nameKey" = ${fold(name)})`;
}
