import { Problem } from '../../domain/fields.ts';
import { type Country, unknownCountry } from '../../domain/master-data/countries.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import type { Finder, References } from '../references.ts';

export function countryOf({ code, name, region, timezones, languages, flags, salesOrg }: Row<'countries'>): Country {
  return {
    code,
    name,
    region,
    salesOrg,
    timezones: fromJson(timezones),
    languages: fromJson(languages),
    flags: fromJson(flags),
  };
}

export async function loadCountries(db: Reader): Promise<Map<string, Country>> {
  const rows = await db.selectFrom('countries').selectAll().execute();
  return new Map(rows.map((row) => [row.code, countryOf(row)]));
}

export function countryFinder(db: Reader): Finder<Country> {
  return async (reference) => {
    const code = typeof reference === 'string' ? reference.toUpperCase() : String(reference.id);
    const row = await db.selectFrom('countries').selectAll().where('code', '=', code).executeTakeFirst();
    return row ? countryOf(row) : new Problem(unknownCountry(code));
  };
}

/** The countries that a filter names. Two letters may still be no country, as UK is none. */
export async function countryCodesOf(
  filter: { countries?: string[] | null },
  references: References,
  db: Reader,
): Promise<string[]> {
  return (await references.many('countries', filter.countries, countryFinder(db))).map(({ code }) => code);
}
