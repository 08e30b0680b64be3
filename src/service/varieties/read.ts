import type { SelectQueryBuilder } from 'kysely';
import type { Variety } from '../../api/routes/varieties.ts';
import { fold } from '../../domain/text.ts';
import { allOf, equals } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import type { Query } from '../db/scoped.ts';
import type { Row, Tables } from '../db/tables.ts';
import { rowsNamed } from '../records/matching.ts';
import { type Finder, theOne } from '../references.ts';

type StoredVariety = Row<'varieties'> & { cropName: string; groupId: number | null; groupName: string | null };

export function withCropAndGroup(
  varieties: Query<'varieties'>,
): SelectQueryBuilder<Tables, 'varieties' | 'crops', StoredVariety> {
  return varieties
    .innerJoin('crops', 'crops.id', 'varieties.cropId')
    .leftJoin('groupedVarieties', 'groupedVarieties.varietyId', 'varieties.id')
    .leftJoin('varietyGroups', 'varietyGroups.id', 'groupedVarieties.groupId')
    .selectAll('varieties')
    .select(['crops.name as cropName', 'groupId', 'varietyGroups.name as groupName']) as never;
}

/** By name, else by code, else by id. */
export function varietyFinder(
  db: Reader,
  { countryCode, cropId }: { countryCode?: string | null; cropId?: number },
): Finder<StoredVariety> {
  const varieties = withCropAndGroup(db.selectFrom('varieties'))
    .where(allOf(equals('varieties.countryCode', countryCode), equals('varieties.cropId', cropId)))
    .orderBy('varieties.id');
  return async (reference) => {
    const rows = await rowsNamed(varieties, 'varieties.id', reference, (text) => [
      equals('varieties.nameKey', fold(text)),
      equals('varieties.code', text),
    ]);
    return theOne(reference, rows, {
      noun: 'variety',
      describe: (each) => `${each.id} (${each.cropName} in ${each.countryCode})`,
      mend: `See "planner varieties list${countryCode ? ` --country ${countryCode}` : ''}".`,
    });
  };
}

export function presentVarieties(rows: StoredVariety[]): Variety[] {
  return rows.map(({ id, version, name, code, cropId, cropName, countryCode, harvista, groupName }) => ({
    ...{ id, version, name, code, cropId, cropName, countryCode },
    harvista: harvista === 1,
    groupName,
  }));
}
