import { intactParts, nearestName, slipsAllowed } from '../../domain/typos.ts';
import { customersIn } from '../db/scoped.ts';
import type { Search } from './hits.ts';

const mostSuspects = 3;
const sampleSize = 200;

/** The name of the customer, within the caller's reach, that words which found nothing most likely meant. */
export async function suggestedName({ db, scope, index }: Search, words: string[]): Promise<string | undefined> {
  if (!words.some(slipsAllowed)) return undefined;
  const holding = async (texts: string[], limit: number) =>
    customersIn(db, scope)
      .select(['name', 'nameKey', 'searchKey'])
      .where(await index.holding('customers', texts))
      .orderBy('id')
      .limit(limit)
      .execute();

  const known: string[] = [];
  for (const word of words) if ((await holding([word], 1)).length > 0) known.push(word);
  // When every word is someone's, any of them may still be the wrong one.
  const suspects = known.length < words.length ? words.filter((word) => !known.includes(word)) : words;

  const candidates = [];
  for (const suspect of suspects.filter(slipsAllowed).slice(0, mostSuspects)) {
    const others = known.filter((word) => word !== suspect);
    for (const parts of intactParts(suspect)) candidates.push(...(await holding([...parts, ...others], sampleSize)));
  }
  return nearestName(words, [...new Map(candidates.map((each) => [each.searchKey, each])).values()]);
}
