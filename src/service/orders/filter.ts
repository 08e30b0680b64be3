import { sql } from 'kysely';
import type { OrderFilter } from '../../api/order-filters.ts';
import { requireRight } from '../../domain/access/rights.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { Problem } from '../../domain/fields.ts';
import { finishedCodes } from '../../domain/orders/status.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { anyOf, fold } from '../../domain/text.ts';
import { accountManagerFinder } from '../account-managers/read.ts';
import { cropFinder } from '../catalogue/read.ts';
import { countryCodesOf } from '../countries/read.ts';
import { customerFinder } from '../customers/read.ts';
import {
  allOf,
  type Condition,
  equals,
  hasFlag,
  holds,
  isAmong,
  type MaybeCondition,
  oneOf,
  someOf,
} from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { inRegion } from '../db/scoped.ts';
import type { ReadContext } from '../handlers.ts';
import { providerFinder } from '../providers/read.ts';
import { type Finder, idsOf, References } from '../references.ts';
import { assigneeFinder } from '../users/read.ts';
import { type DayFilter, dayErrors, dayFilter, nearDays } from './filter-days.ts';
import { type CommonName, isCommon, ofCustomers, ofCustomersNamed } from './filter-names.ts';

/** A filter in the parts that different indexes answer. An order must pass them all. */
export interface Criteria {
  /** On the columns of `orderGroups`, so it holds for a whole group or for none of it. */
  group: Condition;
  /** Whether that asks for no more than a season, a region, statuses and providers. */
  isOfShelves: boolean;
  /** The one that it asks for, unless it takes all. */
  season: string | undefined;
  providerCount: number;
  /** Each leads through an index of its own to few orders. */
  keys: Condition[];
  room: MaybeCondition;
  /** A name that too many customers have to list them. */
  name: CommonName | undefined;
  days: DayFilter | undefined;
}

/** The orders that a filter means, as a condition for live or archived orders. */
export async function orderCondition(filter: OrderFilter, context: ReadContext): Promise<Condition> {
  return conditionOf(await criteriaOf(filter, context));
}

export function conditionOf({ group, keys, room, name, days }: Criteria): Condition {
  return allOf(group, ...keys, room, days?.condition, days && nearDays(days), name?.condition);
}

/**
 * Left open, the region is the caller's current one and the season is CURRENT. A filter that names something
 * unknown is refused.
 */
export async function criteriaOf(filter: OrderFilter, context: ReadContext): Promise<Criteria> {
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
  await countryCodesOf(filter, references, db);
  if (references.errors.length === 0) refuseIfAny('The dates do not fit together.', dayErrors(filter));
  references.errors.push(...dayErrors(filter));
  references.refuseUnknown();

  const oneSeason = season === 'all' ? undefined : (season ?? currentSeason);
  const providerIds = idsOf(providers, filter.providersIds);
  const ofShelf = [
    inRegion('orders.region', filter.region, caller),
    equals('orders.season', oneSeason),
    oneOf('orders.providerId', providerIds),
    oneOf('orders.status', filter.status?.flat()),
  ];
  const finer = [
    oneOf('orders.type', filter.orderTypes),
    oneOf('orders.countryCode', filter.countries),
    ...[crop?.id, filter.cropId].map((id) => equals('orders.cropId', id)),
    oneOf('orders.accountManagerId', idsOf(managers)),
    equals('orders.specialProcess', filter.specialProcess),
    withAnyOf(filter.additionalInformations),
    withAnyOf(filter.otherProducts),
    hasFlag('orders.emailSent', emailSent),
    emailSent === false && isAmong('orders.status', finishedCodes),
  ];
  const group = allOf(...ofShelf, ...finer);
  const named = customer ? await ofCustomersNamed(customer, context) : undefined;
  const keys = [
    filter.ids && isAmong('orders.id', filter.ids),
    ...[soldTo?.id, filter.soldToId].map((id) => equals('orders.soldToId', id)),
    ...[shipTo?.id, filter.shipToId].map((id) => equals('orders.shipToId', id)),
    equals('orders.roomId', filter.roomId),
    equals('orders.applicatorId', applicator?.id),
    equals('orders.validatorId', validator?.id),
    equals('orders.externalId', filter.externalId),
    equals('orders.parentOrderNumber', filter.parentOrderNumber),
    typeof customerId === 'number' && ofCustomers([customerId]),
    named && !isCommon(named) && named,
  ].filter((key) => !!key);
  return {
    group,
    isOfShelves: !finer.some(Boolean),
    season: oneSeason,
    providerCount: providerIds.length,
    keys,
    room: room && equals('orders.roomKey', fold(room)),
    name: named && isCommon(named) ? named : undefined,
    days: await dayFilter(filter, group, context),
  };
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
  return switches?.length ? someOf(...switches.map((key) => holds(sql.ref('orders.switches'), `<${key}>`))) : undefined;
}
