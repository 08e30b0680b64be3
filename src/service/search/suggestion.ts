import { sql } from 'kysely';
import { intactParts, nearestName, slipsAllowed } from '../../domain/typos.ts';
import { allOf } from '../db/conditions.ts';
import { customerReach } from '../db/scoped.ts';
import { isShort } from '../db/text-index.ts';
import type { Search } from './hits.ts';

const mostSuspects = 3;
const sampleSize = 200;

type Candidate = Parameters<typeof nearestName>[1][number];

/** Some of the customers within the caller's reach that hold all the texts. */
async function holding({ db, scope, index }: Search, texts: string[], limit: number): Promise<Candidate[]> {
  const long = texts.filter((text) => !isShort(text));
  const [from, holds] =
    long.length > 0
      ? [index.narrowed('customers', long), allOf(...texts.map((text) => index.holds('customers', text)))]
      : [sql`customers`, await index.holding('customers', texts)];
  if (!holds) return [];
  const query = sql<Candidate>`select name, "nameKey", "searchKey" from ${from}
    where ${allOf(holds, customerReach(scope))} limit ${sql.lit(limit)}`;
  return (await query.execute(db)).rows;
}

/** The name of the customer, within the caller's reach, that words which found nothing most likely meant. */
export async function suggestedName(search: Search, words: string[]): Promise<string | undefined> {
  if (!words.some(slipsAllowed)) return undefined;
  const known: string[] = [];
  for (const word of words) if ((await holding(search, [word], 1)).length > 0) known.push(word);
  // When every word is someone's, any of them may still be the wrong one.
  const suspects = known.length < words.length ? words.filter((word) => !known.includes(word)) : words;
  const guesses = suspects
    .filter(slipsAllowed)
    .slice(0, mostSuspects)
    .flatMap((suspect) => intactParts(suspect).map((parts) => [...parts, ...known.filter((word) => word !== suspect)]));

  // Parts too short for the index are slow to look for, so they come last.
  for (const areShort of [false, true]) {
    const candidates = [];
    for (const texts of guesses)
      if (texts.every(isShort) === areShort) candidates.push(...(await holding(search, texts, sampleSize)));
    const name = nearestName(words, [...new Map(candidates.map((each) => [each.searchKey, each])).values()]);
    if (name) return name;
  }
  return undefined;
}
