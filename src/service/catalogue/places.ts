import { sql } from 'kysely';
import type { Country } from '../../domain/master-data/countries.ts';
import type { Region } from '../../domain/master-data/regions.ts';
import { countryCodesOf, countryFinder } from '../countries/read.ts';
import { allOf, type Condition, isAmong } from '../db/conditions.ts';
import { inCatalogueRegion } from '../db/scoped.ts';
import type { ReadContext } from '../handlers.ts';
import { type References, required } from '../references.ts';

/** The country and region filters of a list. A named country is looked for in every region. */
export async function inPlaces(
  countryColumn: string,
  { countries, region }: { countries?: string[] | null; region?: Region | 'all' | null },
  references: References,
  { db, caller }: ReadContext,
): Promise<Condition> {
  const codes = await countryCodesOf({ countries }, references, db);
  const ofRegion = inCatalogueRegion('place.region', region ?? (codes.length > 0 ? 'all' : undefined), caller);
  return allOf(
    codes.length > 0 && isAmong(countryColumn, codes),
    ofRegion && sql`${sql.ref(countryColumn)} in (select code from countries as place where ${ofRegion})`,
  );
}

/** The country that a request is about. */
export async function theCountry(code: string | null | undefined, { db }: ReadContext): Promise<Country> {
  return required(await countryFinder(db)(code ?? ''));
}
