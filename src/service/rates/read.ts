import { type SelectQueryBuilder, sql } from 'kysely';
import type { Page } from '../../api/paging.ts';
import type { CropRates } from '../../api/routes/rates.ts';
import { Problem, type Reference } from '../../domain/fields.ts';
import type { Region } from '../../domain/master-data/regions.ts';
import { byFormulationFlag, bySlot, type Slot, slots, slotsOf } from '../../domain/master-data/use-rates.ts';
import { weakest } from '../../domain/materials/calculation.ts';
import { fold } from '../../domain/text.ts';
import { inPlaces } from '../catalogue/places.ts';
import { storedCropFinder } from '../crops/read.ts';
import { allOf, type Condition, equals, type MaybeCondition, oneOf } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { byText, readPage } from '../db/paging.ts';
import type { Query } from '../db/scoped.ts';
import type { Row, Tables } from '../db/tables.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { rowsNamed } from '../records/matching.ts';
import { type Finder, idsOf, References, theOne } from '../references.ts';

export type StoredRates = Row<'cropCountries'> & { cropName: string; region: Region };

export function withNames(
  query: Query<'cropCountries'>,
): SelectQueryBuilder<Tables, 'cropCountries' | 'crops' | 'countries', StoredRates> {
  return query
    .innerJoin('crops', 'crops.id', 'cropCountries.cropId')
    .innerJoin('countries', 'countries.code', 'cropCountries.countryCode')
    .selectAll('cropCountries')
    .select(['crops.name as cropName', 'countries.region']);
}

/** In a country by its crop's name; without one, by id. */
export async function ratesFinder(
  { db }: ReadContext,
  { crop: cropReference, countryCode }: { crop?: Reference | null; countryCode?: string | null },
): Promise<Finder<StoredRates>> {
  const crop = cropReference ? await storedCropFinder(db)(cropReference) : undefined;
  if (crop instanceof Problem) return async () => crop;
  const query = withNames(db.selectFrom('cropCountries')).where(
    allOf(equals('cropId', crop?.id), equals('countryCode', countryCode)),
  );
  return async (reference) => {
    const rows = await rowsNamed(query, 'cropCountries.id', reference, (text) => [
      countryCode && equals('crops.nameKey', fold(text)),
    ]);
    return theOne(reference, rows, {
      noun: typeof reference === 'string' ? `use rate${countryCode ? ` in ${countryCode}` : ''} for` : 'use rate',
      mend: countryCode ? '"planner rates create" adds a crop to a country.' : "Give a crop's name with --country.",
    });
  };
}

/** What each slot holds, for each of these crops in countries. */
export async function heldItems(db: Reader, ids: number[]): Promise<(id: number) => Record<Slot, Row<'rates'> | null>> {
  const rows = await db
    .selectFrom('useRates')
    .innerJoin('rates', 'rates.id', 'useRates.rateId')
    .selectAll('rates')
    .select(['cropCountryId', 'level'])
    .where('cropCountryId', 'in', [0, ...ids])
    .execute();
  const held = new Map(rows.map((row) => [`${row.cropCountryId} ${row.formulation} ${row.level}`, row]));
  return (id) => bySlot((slot) => held.get(`${id} ${slots[slot].formulation} ${slots[slot].level}`) ?? null);
}

export async function presentRates(rows: StoredRates[], { db }: ReadContext): Promise<CropRates[]> {
  const itemsOf = await heldItems(db, idsOf(rows));
  return rows.map(({ id, version, cropId, cropName, countryCode, region }) => {
    const items = itemsOf(id);
    const bases = Object.values(items).flatMap((item) => item?.basis ?? []);
    return {
      ...{ id, version, cropId, cropName, countryCode, region },
      basis: bases.length > 0 ? weakest(bases) : null,
      ...byFormulationFlag((formulation) => slotsOf(formulation).some((slot) => items[slot])),
      ...bySlot((slot) => {
        const item = items[slot];
        return item && { id: item.id, name: item.name, gramsPerM3: Number(item.gramsPerM3), basis: item.basis };
      }),
    };
  });
}

const holds = (item: MaybeCondition): Condition => sql`exists (
  select 1 from "useRates" join rates on rates.id = "rateId" where "cropCountryId" = "cropCountries".id and ${item})`;

export async function pageOfRates(
  request: InputOfRoute<'rates', 'page'>,
  context: ReadContext,
): Promise<Page<CropRates>> {
  const { formulation, basis } = request;
  const references = new References();
  const crops = await references.many('crops', request.crops, storedCropFinder(context.db));
  const there = await inPlaces('cropCountries.countryCode', request, references, context);
  references.refuseUnknown();
  return readPage(request, {
    matching: context.db
      .selectFrom('cropCountries')
      .where(
        allOf(
          there,
          oneOf('cropId', idsOf(crops)),
          formulation && holds(equals('rates.formulation', formulation)),
          basis && holds(equals('rates.basis', basis)),
          basis === 'catalogue' && sql`not ${holds(equals('rates.basis', 'sample'))}`,
        ),
      ),
    select: withNames,
    id: 'cropCountries.id',
    sorts: { country: byText('cropCountries.countryCode'), crop: byText('crops.nameKey') },
    defaultSort: { field: 'country', dir: 'asc' },
    present: (rows) => presentRates(rows, context),
  });
}
