import { type RawBuilder, type SqlBool, sql } from 'kysely';
import type { Hit } from '../../api/routes/search.ts';
import { sapNumber } from '../../domain/master-data/customers.ts';
import { numbersStartingWith, type SearchTerms } from '../../domain/search.ts';
import { allOf, type Condition, contains, isAmong, someOf } from '../db/conditions.ts';
import { isShort, lastCharacter, mostRare, type TextIndex } from '../db/text-index.ts';
import { ofCustomers } from '../orders/filter-names.ts';
import { archivedHits, archivedHolding, ofFormerNames, reachesArchives } from './archived-hits.ts';
import { customerHits, orderHits, roomHits, type Search } from './hits.ts';

/** The first customers each come with their latest orders. */
const latest = { customers: 5, orders: 3 };

/** Hits from best to worst, some more than once. Whoever has enough stops, and the rest is never queried. */
export async function* rankedHits(search: Search, terms: SearchTerms): AsyncIterable<Hit[]> {
  const { index } = search;
  const { phrase, numbers, words, phone } = terms;
  const readings = phone ? [[phone], words] : [words];
  const customerIds = new Set<number>();
  const hasArchives = await reachesArchives(search);

  async function* withOrders(customers: Hit[]): AsyncIterable<Hit[]> {
    for (const customer of customers.filter(({ id }) => !customerIds.has(id))) {
      yield [customer];
      if (customerIds.add(customer.id).size > latest.customers) continue;
      yield orderHits({ ...search, limit: latest.orders }, ofCustomers([customer.id]));
    }
  }

  const numbered = await customerHits(search, isAmong('number', [sapNumber(phrase), ...numbers.map(String)]));
  const isNumbered = isAmong('number', numbers);
  const archived = hasArchives ? await archivedHits(search, isNumbered) : [];
  yield [...(await orderHits(search, isNumbered)), ...archived, ...numbered].map((hit) => ({ ...hit, exact: true }));
  yield* withOrders(numbered);
  // A whole PO or reference, so that PO-7 comes before PO-70.
  if (/\d/.test(phrase)) {
    yield orderHits(search, await index.holding('orders', [`\n${phrase}\n`]));
    if (hasArchives) yield archivedHits(search, await archivedHolding(search, [`\n${phrase}\n`]));
  }
  const halfTyped = numbersStartingWith(numbers.length === 1 ? (numbers[0] ?? 0) : 0).map(
    ([from, to]) => sql<SqlBool>`number between ${from} and ${to}`,
  );
  for (const range of halfTyped) yield orderHits(search, range);

  const startsName = sql<SqlBool>`"nameKey" between ${phrase} and ${phrase + lastCharacter}`;
  yield* withOrders(await customerHits(search, startsName));
  for (const texts of readings) {
    const order = (await index.rare('customers', texts)) ? 'byName' : 'newestFirst';
    yield* withOrders(await customerHits(search, await index.holding('customers', texts), order));
    const viaContact = await withContact(index, texts);
    if (viaContact) yield* withOrders(await customerHits(search, viaContact));
  }
  for (const texts of readings) yield orderHits(search, await index.holding('orders', texts));

  yield roomHits(search, await index.holding('rooms', words));
  const ofCustomer = words.length > 1 && (await roomOfCustomer(index, words));
  if (ofCustomer) yield roomHits(search, ofCustomer);
  yield orderHits(search, ofCustomers([...customerIds]));

  if (!hasArchives) return;
  for (const range of halfTyped) yield archivedHits(search, range);
  for (const texts of readings) yield archivedHits(search, await archivedHolding(search, texts));
  yield archivedHits(search, ofCustomers([...customerIds]));
  yield archivedHits(search, await ofFormerNames(search, words));
}

type Ids = RawBuilder<unknown>;

/**
 * For words that are spread over a customer and its contacts or rooms: a query of the ids that the rarest word leads
 * to, or the two rarest together if both are common. It is `undefined` when no contact or room holds any of the words.
 */
async function leadsOf(
  index: TextIndex,
  table: 'contacts' | 'rooms',
  words: string[],
  joined: (customers: Ids, own: Ids) => Ids,
): Promise<Ids | undefined> {
  const count = async (where: typeof table | 'customers', word: string): Promise<number> =>
    (await index.rare(where, [word]))?.length ?? mostRare + 1;
  const owns = await Promise.all(words.map((word) => count(table, word)));
  if (owns.every((own) => own === 0)) return undefined;
  const counts = [];
  for (const [at, word] of words.entries())
    counts.push({ word, rows: (owns[at] ?? 0) + (await count('customers', word)) });
  const [rarest, next] = counts.sort((a, b) => a.rows - b.rows || b.word.length - a.word.length);
  const chosen = [rarest, rarest && rarest.rows > mostRare && next && !isShort(next.word) && next];
  const queries = chosen
    .filter((each) => !!each)
    .map(({ word }) => joined(index.candidates('customers', [word]), index.candidates(table, [word])));
  return sql.join(
    queries.map((query) => sql`select id from (${query}) as leads`),
    sql` intersect `,
  );
}

/** Each word may be the customer's own or a contact's, so that "anna lana" finds the customer in Lana where Anna works. */
async function withContact(index: TextIndex, words: string[]): Promise<Condition | undefined> {
  const leads = await leadsOf(
    index,
    'contacts',
    words,
    (customers, own) => sql`${customers} union all select "customerId" from contacts where id in (${own})`,
  );
  const inContact = (word: string): Condition =>
    sql`exists (select 1 from contacts where "customerId" = customers.id and ${index.holds('contacts', word)})`;
  return (
    leads &&
    allOf(
      sql<SqlBool>`id in (${leads})`,
      ...words.map((word) => someOf(index.holds('customers', word), inContact(word))),
    )
  );
}

/** As in "muller ca 1". Words that name the customer alone do not list its rooms. */
async function roomOfCustomer(index: TextIndex, words: string[]): Promise<Condition | undefined> {
  const leads = await leadsOf(
    index,
    'rooms',
    words,
    (customers, own) => sql`${own} union all select id from rooms where "shipToId" in (${customers})`,
  );
  // A room's number would be found in any customer's phone.
  const inCustomer = (word: string): Condition =>
    /^\d{1,3}$/.test(word) ? contains('customers.nameKey', word) : index.holds('customers', word);
  return (
    leads &&
    allOf(
      sql<SqlBool>`rooms.id in (${leads})`,
      ...words.map((word) => someOf(index.holds('rooms', word), inCustomer(word))),
      sql<SqlBool>`not ${allOf(...words.map(inCustomer))}`,
    )
  );
}
