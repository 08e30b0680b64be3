import type { SelectQueryBuilder } from 'kysely';
import type { Reference } from '../../domain/fields.ts';
import { fold } from '../../domain/text.ts';
import { allOf, type Condition, equals, type MaybeCondition } from '../db/conditions.ts';
import { idIn, mostCandidates } from '../references.ts';

/** For a table with a `nameKey`: text is a name, whatever its case and accents, and never an id. */
export function isNamed(reference: Reference): Condition {
  return allOf(typeof reference === 'string' ? equals('nameKey', fold(reference)) : equals('id', reference.id));
}

/** The rows that a reference names: by the first of `ways` that finds any, else by id. */
export async function rowsNamed<DB, TB extends keyof DB, Row>(
  query: SelectQueryBuilder<DB, TB, Row>,
  idColumn: string,
  reference: Reference,
  ways: (text: string) => MaybeCondition[],
): Promise<Row[]> {
  for (const way of [...(typeof reference === 'string' ? ways(reference) : []), equals(idColumn, idIn(reference))]) {
    const rows = way ? await query.where(way).limit(mostCandidates).$castTo<Row>().execute() : [];
    if (rows.length > 0) return rows as Row[];
  }
  return [];
}
