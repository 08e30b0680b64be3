import { type RawBuilder, type SqlBool, sql } from 'kysely';
import { allOf, type Condition, contains, someOf } from '../db/conditions.ts';
import { isShort, mostRare, type TextIndex } from '../db/text-index.ts';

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
export async function withContact(index: TextIndex, words: string[]): Promise<Condition | undefined> {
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
export async function roomOfCustomer(index: TextIndex, words: string[]): Promise<Condition | undefined> {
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
