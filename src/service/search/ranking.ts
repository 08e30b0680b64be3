import { type SqlBool, sql } from 'kysely';
import type { Hit } from '../../api/routes/search.ts';
import { can } from '../../domain/access/rights.ts';
import { sapNumber } from '../../domain/master-data/customers.ts';
import { numbersStartingWith, type SearchTerms } from '../../domain/search.ts';
import { fold } from '../../domain/text.ts';
import { isAmong } from '../db/conditions.ts';
import { recalled } from '../db/memory.ts';
import { prepared } from '../db/prepared.ts';
import { isShort, lastCharacter } from '../db/text-index.ts';
import { ofCustomers } from '../orders/filter-names.ts';
import { archivedHits, archivedHolding, ofFormerNames } from './archived-hits.ts';
import { customerHits, roomHits, type Search } from './hits.ts';
import { latestOrders, numberedOrders, orderHits } from './order-hits.ts';
import { roomOfCustomer, withContact } from './spread-words.ts';

/** The first customers each come with their latest orders. */
const latest = { customers: 5, orders: 3 };

/** What tells that some queries need not be asked. */
const extent = prepared()(
  () => sql<{ archiveId: number | null; lastNumber: number | null }>`
    select (select max(id) from archives) as "archiveId", (select max(number) from orders) as "lastNumber"`,
);

/** Hits from best to worst, some more than once. Whoever has enough stops, and the rest is never queried. */
export async function* rankedHits(search: Search, terms: SearchTerms): AsyncIterable<Hit[]> {
  const { db, caller, index } = search;
  const { phrase, numbers, words, phone } = terms;
  const readings = phone ? [[phone], words] : [words];
  const customerIds = new Set<number>();
  const [known] = await extent(db, {});
  const hasArchives = known?.archiveId && can(caller.role, 'menu.archive.list');

  async function* withOrders(customers: Hit[]): AsyncIterable<Hit[]> {
    const unseen = customers.filter(({ id }) => !customerIds.has(id));
    const first = unseen.slice(0, Math.max(0, latest.customers - customerIds.size));
    const orders = await Promise.all(first.map(({ id }) => latestOrders(search, [id], latest.orders)));
    for (const { id } of unseen) customerIds.add(id);
    yield unseen.flatMap((customer, at) => [customer, ...(orders[at] ?? [])]);
  }

  /** The hits of a step that reads no orders. */
  const steady = (step: unknown, read: () => Promise<Hit[]>): Promise<Hit[]> =>
    recalled(db, ['search', step, terms, search.limit, search.scope, caller.role], read);

  const numbered = await steady('number', () =>
    customerHits(search, isAmong('number', [sapNumber(phrase), ...numbers.map(String)])),
  );
  const archived = hasArchives && numbers.length > 0 ? await archivedHits(search, isAmong('number', numbers)) : [];
  yield [...(await numberedOrders(search, numbers)), ...archived, ...numbered].map((hit) => ({ ...hit, exact: true }));
  yield* withOrders(numbered);
  // A whole PO or reference, so that PO-7 comes before PO-70.
  if (/\d/.test(phrase)) {
    const line = [`\n${phrase}\n`];
    yield orderHits(search, await index.holding('orders', line, words.length === 1 && !isShort(phrase) ? words : line));
    if (hasArchives) yield archivedHits(search, await archivedHolding(search, line));
  }
  const halfTyped = numbersStartingWith(numbers.length === 1 ? (numbers[0] ?? 0) : 0).map(([from, to]) => ({
    from,
    range: sql<SqlBool>`number between ${from} and ${to}`,
  }));
  for (const { from, range } of halfTyped) if (from <= (known?.lastNumber ?? 0)) yield orderHits(search, range);

  const starting = await steady('start', () =>
    customerHits(search, sql`"nameKey" between ${phrase} and ${phrase + lastCharacter}`),
  );
  yield* withOrders(starting);
  // Words that are one customer's whole name were not meant as a contact's or a room's with a customer's.
  const maySpread = words.length === 1 || fold(starting[0]?.title ?? '') !== phrase;
  for (const texts of readings) {
    const own = async (): Promise<Hit[]> => {
      const order = (await index.rare('customers', texts)) ? 'byName' : 'newestFirst';
      return customerHits(search, await index.holding('customers', texts), order);
    };
    const spread = async (): Promise<Hit[]> => customerHits(search, maySpread && (await withContact(index, texts)));
    yield* withOrders(await steady(['own', texts], own));
    yield* withOrders(await steady(['spread', texts], spread));
  }
  for (const texts of readings) yield orderHits(search, await index.holding('orders', texts));

  yield steady('room', async () => roomHits(search, await index.holding('rooms', words)));
  yield steady('spread room', async () =>
    roomHits(search, maySpread && words.length > 1 && (await roomOfCustomer(index, words))),
  );
  yield latestOrders(search, [...customerIds], search.limit);

  if (!hasArchives) return;
  for (const { range } of halfTyped) yield archivedHits(search, range);
  for (const texts of readings) yield archivedHits(search, await archivedHolding(search, texts));
  yield archivedHits(search, ofCustomers([...customerIds]));
  yield archivedHits(search, await ofFormerNames(search, words));
}
