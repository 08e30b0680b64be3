import { sql } from 'kysely';
import type { Page } from '../../api/paging.ts';
import type { VarietyGroupItem } from '../../api/routes/variety-groups.ts';
import { weakest } from '../../domain/materials/calculation.ts';
import { fold } from '../../domain/text.ts';
import { inPlaces } from '../catalogue/places.ts';
import { allOf, type Condition, contains, equals, isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { byText, readPage } from '../db/paging.ts';
import type { Row } from '../db/tables.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { rowsNamed } from '../records/matching.ts';
import { type Finder, idsOf, placeNeeded, References, theOne } from '../references.ts';

/** As stored. */
export const noDose = '0';

export function groupFinder(db: Reader, countryCode: string | null | undefined): Finder<Row<'varietyGroups'>> {
  const groups = db
    .selectFrom('varietyGroups')
    .selectAll()
    .where(allOf(equals('countryCode', countryCode)));
  return async (reference) => {
    const unplaced = !countryCode && placeNeeded(reference, 'variety group', '--country');
    if (unplaced) return unplaced;
    const rows = await rowsNamed(groups, 'id', reference, (text) => [countryCode && equals('nameKey', fold(text))]);
    return theOne(reference, rows, {
      noun: 'variety group',
      mend: countryCode
        ? `See "planner variety-groups list --country ${countryCode}".`
        : 'Give its id, or its name with --country.',
    });
  };
}

export async function presentGroups(rows: Row<'varietyGroups'>[], { db }: ReadContext): Promise<VarietyGroupItem[]> {
  const members = await db
    .selectFrom('groupedVarieties')
    .innerJoin('varieties', 'varieties.id', 'varietyId')
    .select(['groupId', 'id', 'name'])
    .where(isAmong('groupId', idsOf(rows)))
    .orderBy('nameKey')
    .orderBy('id')
    .execute();
  return rows.map((row) => {
    const ozBasis = row.oz === noDose ? null : row.ozBasis;
    const mlBasis = row.ml === noDose ? null : row.mlBasis;
    const bases = [ozBasis, mlBasis].flatMap((each) => each ?? []);
    return {
      id: row.id,
      version: row.version,
      name: row.name,
      countryCode: row.countryCode,
      varieties: members.filter(({ groupId }) => groupId === row.id).map(({ id, name }) => ({ id, name })),
      oz: Number(row.oz) || null,
      ozBasis,
      ml: Number(row.ml) || null,
      mlBasis,
      basis: bases.length > 0 ? weakest(bases) : null,
    };
  });
}

const hasDose = (basis: string): Condition =>
  sql`((oz <> ${noDose} and "ozBasis" = ${basis}) or (ml <> ${noDose} and "mlBasis" = ${basis}))`;

export async function pageOfGroups(
  request: InputOfRoute<'varietyGroups', 'page'>,
  context: ReadContext,
): Promise<Page<VarietyGroupItem>> {
  const { name, variety, basis } = request;
  const references = new References();
  const there = await inPlaces('countryCode', request, references, context);
  references.refuseUnknown();
  return readPage(request, {
    matching: context.db.selectFrom('varietyGroups').where(
      allOf(
        there,
        name && contains('nameKey', name),
        variety &&
          sql`id in (
            select "groupId" from "groupedVarieties" join varieties on varieties.id = "varietyId"
            where ${contains('varieties.nameKey', variety)})`,
        basis && hasDose(basis),
        basis === 'catalogue' && sql`not ${hasDose('sample')}`,
      ),
    ),
    select: (groups) => groups.selectAll(),
    id: 'id',
    sorts: { name: byText('nameKey'), country: byText('countryCode') },
    defaultSort: { field: 'name', dir: 'asc' },
    present: (rows) => presentGroups(rows, context),
  });
}
