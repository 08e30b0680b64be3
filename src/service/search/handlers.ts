import { type SqlBool, sql } from 'kysely';
import { defaultPageSize } from '../../api/paging.ts';
import type { Hit } from '../../api/routes/search.ts';
import { can } from '../../domain/access/rights.ts';
import { sapNumber } from '../../domain/master-data/customers.ts';
import { numbersStartingWith, type SearchTerms, searchTerms } from '../../domain/search.ts';
import { allOf, type Condition, contains, isAmong, someOf } from '../db/conditions.ts';
import { customersIn, ordersIn, roomsIn } from '../db/scoped.ts';
import type { Handlers, ReadContext } from '../handlers.ts';
import { presentOrders } from '../orders/present.ts';

const noDetails = { exact: false, status: null, statusName: null, date: null, town: null, customerNumber: null };

function matches(keyColumn: string, { words, phone }: SearchTerms): Condition {
  return someOf(allOf(...words.map((word) => contains(keyColumn, word))), phone && contains(keyColumn, phone));
}

/** Each word may be the customer's own or a contact's, so that "anna lana" finds the customer in Lana where Anna works. */
function customerMatches({ words, phone }: SearchTerms): Condition {
  const holds = (text: string): Condition =>
    someOf(
      contains('customers.searchKey', text),
      sql`customers.id in (select "customerId" from contacts where ${contains('contacts.searchKey', text)})`,
    );
  return someOf(allOf(...words.map(holds)), phone && holds(phone));
}

export const handlers: Handlers<'search'> = {
  async find({ text, limit = defaultPageSize }, context) {
    const terms = searchTerms(text);
    if (terms.words.length === 0) return { hits: [], more: false };
    const search = { ...context, limit: limit + 1 };
    const [prefix] = terms.numbers.length === 1 ? terms.numbers : [];
    const halfTyped = numbersStartingWith(prefix ?? 0).map(
      ([from, to]) => sql<SqlBool>`number between ${from} and ${to}`,
    );

    const exactOrders = await orderHits(search, isAmong('number', terms.numbers), true);
    const exactCustomers = await customerHits(
      search,
      isAmong('number', [sapNumber(text), ...terms.numbers.map(String)]),
      true,
    );
    const customers = await customerHits(search, customerMatches(terms), false);
    const customerIds = [...exactCustomers, ...customers].map(({ id }) => id);
    const ranked = [
      ...exactOrders,
      ...exactCustomers,
      ...(await orderHits(search, someOf(...halfTyped), false)),
      ...customers,
      ...(await orderHits(search, matches('searchKey', terms), false)),
      ...(await roomHits(search, terms)),
      ...(await orderHits(search, someOf(isAmong('soldToId', customerIds), isAmong('shipToId', customerIds)), false)),
    ];

    const hits = new Map<string, Hit>();
    for (const hit of ranked) if (!hits.has(hit.kind + hit.id)) hits.set(hit.kind + hit.id, hit);
    return { hits: [...hits.values()].slice(0, limit), more: hits.size > limit };
  },
};

type Search = ReadContext & { limit: number };

async function orderHits({ db, scope, limit }: Search, condition: Condition, exact: boolean): Promise<Hit[]> {
  const rows = await ordersIn(db, scope).selectAll().where(condition).orderBy('number', 'desc').limit(limit).execute();
  return (await presentOrders(db, rows)).map((order) => ({
    kind: 'order',
    id: order.id,
    number: order.number,
    title: [order.shipToName, order.roomName, order.customerPO].filter(Boolean).join(' · '),
    exact,
    status: order.status,
    statusName: order.statusName,
    date: order.applicationScheduledDate,
    town: order.shipTo.address.city,
    customerNumber: order.shipTo.number,
  }));
}

async function customerHits({ db, scope, limit }: Search, condition: Condition, exact: boolean): Promise<Hit[]> {
  const rows = await customersIn(db, scope)
    .select(['id', 'number', 'name', 'city', 'enabled'])
    .where(condition)
    .orderBy('nameKey')
    .orderBy('id')
    .limit(limit)
    .execute();
  return rows.map(({ id, number, name, city, enabled }) => ({
    kind: 'customer',
    id,
    number,
    title: name,
    ...noDetails,
    exact,
    statusName: enabled ? null : 'DISABLED',
    town: city,
    customerNumber: number,
  }));
}

async function roomHits({ db, scope, caller, limit }: Search, { words }: SearchTerms): Promise<Hit[]> {
  const rows = await roomsIn(db, scope)
    .select([
      'rooms.id',
      'rooms.number',
      'rooms.name',
      'customers.name as shipTo',
      'customers.number as customerNumber',
      'city',
    ])
    .where(contains('rooms.nameKey', words.join(' ')))
    .orderBy('rooms.nameKey')
    .orderBy('rooms.id')
    .limit(limit)
    .execute();
  return rows.map(({ id, number, name, shipTo, customerNumber, city }) => ({
    kind: 'room',
    id,
    number: can(caller.role, 'room.show_number') ? number : null,
    title: `${name} at ${shipTo}`,
    ...noDetails,
    town: city,
    customerNumber,
  }));
}
