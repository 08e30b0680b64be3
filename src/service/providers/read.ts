import type { Scope } from '../../domain/access/scope.ts';
import type { Reference } from '../../domain/fields.ts';
import { sapNumber } from '../../domain/master-data/customers.ts';
import { fold } from '../../domain/text.ts';
import type { Reader } from '../db/database.ts';
import { providersIn } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';
import type { ReadContext } from '../handlers.ts';
import { type Finder, idsOf, type References, theOne } from '../references.ts';

/** By plant, else by exact name. */
export function providerFinder(db: Reader, scope: Scope): Finder<Row<'providers'>> {
  return async (reference) => {
    const providers = providersIn(db, scope).selectAll().orderBy('plant');
    let found = await (typeof reference === 'string'
      ? providers.where('plant', '=', sapNumber(reference))
      : providers.where('id', '=', reference.id)
    ).execute();
    if (found.length === 0 && typeof reference === 'string')
      found = await providers.where('nameKey', '=', fold(reference)).execute();
    return theOne(reference, found, {
      noun: 'provider',
      describe: ({ plant, name }) => `${plant} ${name}`,
      mend: 'Give a plant or a name from "planner providers list --region all".',
    });
  };
}

/** The providers that a filter names, by reference or by id. One beyond the caller's reach is an unknown one. */
export async function providerIdsOf(
  filter: { providers?: Reference[] | null; providersIds?: number[] | null },
  references: References,
  { db, scope }: ReadContext,
): Promise<number[]> {
  const named = [...(filter.providers ?? []), ...(filter.providersIds ?? []).map((id) => ({ id }))];
  return idsOf(await references.many('providers', named, providerFinder(db, scope)));
}
