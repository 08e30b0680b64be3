import { startingRegion } from '../../domain/access/scope.ts';
import { daysAfter, utcDay } from '../../domain/days.ts';
import { refuseIfAny } from '../../domain/errors.ts';
import { isObject } from '../../domain/fields.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { fold } from '../../domain/text.ts';
import type { Order } from '../order.ts';
import type { OrderFilter } from '../order-filters.ts';
import { type NumberedPage, pageByPage } from '../page-by-page.ts';
import { defaultPageSize, type Page, type PageRequest } from '../paging.ts';
import type { Account } from '../routes/auth.ts';
import { notAsSpecified, orderOf } from './bodies.ts';

type Asked = OrderFilter & PageRequest;
type Key = keyof OrderFilter;

/** The specification's filters that are left to the service. */
const sentKeys: Key[] = [
  ...(['providersIds', 'soldToId', 'shipToId', 'cropId', 'roomId', 'status', 'specialProcess', 'countries'] as const),
  ...(['orderTypes', 'additionalInformations', 'season', 'emailSent', 'region'] as const),
];

const isNamed = (name: string | null, wanted: unknown): boolean => fold(name ?? '') === fold(String(wanted));

/** The filters that are applied here, to the rows that come. */
const rowTests: Partial<Record<Key, (order: Order, wanted: unknown) => boolean>> = {
  customer: ({ soldToName, shipToName }, part) =>
    [soldToName, shipToName].some((name) => fold(name ?? '').includes(fold(String(part)))),
  room: ({ roomName }, name) => isNamed(roomName, name),
  crop: ({ cropName }, crop) => isNamed(cropName, crop),
  applicationScheduledFrom: ({ applicationScheduledDate: at }, day) => at !== null && at.slice(0, 10) >= String(day),
  applicationScheduledTo: ({ applicationScheduledDate: at }, day) => at !== null && at.slice(0, 10) <= String(day),
};

interface Source {
  page(body: object): Promise<unknown>;
  account: Account;
}

function filtersOf({ page, pageSize, sort, after, total, ...filter }: Asked): [Key, unknown][] {
  const given = Object.entries(filter).filter(([, value]) => value !== undefined && value !== null);
  return given.filter(([key, value]) => !(key === 'dateField' && value === 'scheduled')) as [Key, unknown][];
}

function refuseFilters(keys: string[], message: string): void {
  const errors = keys.map((field) => ({ field, message }));
  const hint = 'Filter by status, type, customer, room, crop, country, first and last day, season or region.';
  refuseIfAny('The list would not be the one that you asked for.', errors, hint);
}

function bodyOf(asked: Asked, account: Account): object {
  const filters = filtersOf(asked);
  const lacking = filters.filter(([key, value]) => !sentKeys.includes(key) && (!rowTests[key] || isObject(value)));
  refuseFilters(
    lacking.map(([key]) => key),
    "This service has only the specification's filters, and would ignore this one.",
  );
  const { status, applicationScheduledFrom: from, applicationScheduledTo: to } = asked;
  const season = asked.season ?? currentSeason;
  const region = asked.region ?? startingRegion(account);
  return {
    ...Object.fromEntries(filters.filter(([key]) => sentKeys.includes(key))),
    status: status?.flat(),
    // Where the service starts and ends a day is not specified, so it is asked for more than enough.
    applicationScheduledFrom: from ? utcDay(daysAfter(new Date(from), -1)) : undefined,
    applicationScheduledTo: to ? utcDay(daysAfter(new Date(to), 2)) : undefined,
    season: fold(season) === 'all' ? undefined : season,
    region: region === 'all' ? undefined : (region ?? undefined),
    sort: asked.sort ?? { field: 'applicationScheduledDate', dir: 'desc' },
  };
}

/** Where a row shows that a filter was passed over, the list is refused. */
function checkApplied({ status, orderTypes }: Asked, rows: Order[]): void {
  const breaks = <Value>(allowed: Value[] | null | undefined, held: (order: Order) => Value): boolean =>
    Boolean(allowed && rows.some((order) => !allowed.includes(held(order))));
  const ignored = {
    status: breaks<number>(status?.flat(), (order) => order.status),
    orderTypes: breaks(orderTypes, (order) => order.type),
  };
  refuseFilters(
    Object.entries(ignored).flatMap(([key, is]) => (is ? key : [])),
    'The service ignored this filter.',
  );
}

/** `counted` is told how many orders there are, unless only reading them all can tell. */
export async function* everyOrder(
  asked: Asked,
  source: Source,
  counted?: (total: number) => void,
): AsyncIterable<Order[]> {
  const body = bodyOf(asked, source.account);
  const tests = filtersOf(asked).filter(([key]) => rowTests[key]);
  async function read(paging: object): Promise<NumberedPage<Order>> {
    const page = await source.page({ ...body, ...paging });
    if (!isObject(page) || !Array.isArray(page.content) || typeof page.totalElements !== 'number')
      throw notAsSpecified('list of orders');
    if (tests.length === 0) counted?.(page.totalElements);
    return { content: page.content.map(orderOf), totalElements: page.totalElements };
  }
  for await (const rows of pageByPage(read)) {
    checkApplied(asked, rows);
    yield rows.filter((order) => tests.every(([key, wanted]) => rowTests[key]?.(order, wanted)));
  }
}

/** The service has no cursor, so this one is the number of rows to pass. */
export async function pageOfOrders(asked: Asked, source: Source): Promise<Page<Order>> {
  const { page = 1, pageSize = defaultPageSize, after } = asked;
  const start = after === undefined ? (page - 1) * pageSize : Number(after);
  const end = start + pageSize;
  const rows: Order[] = [];
  let total: number | undefined;
  for await (const batch of everyOrder(asked, source, (count) => (total = count))) {
    rows.push(...batch);
    if (total !== undefined && rows.length >= end) break;
  }
  total ??= rows.length;
  return { content: rows.slice(start, end), totalElements: total, next: total > end ? String(end) : null };
}
