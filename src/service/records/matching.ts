import type { SelectQueryBuilder } from 'kysely';
import type { Reference } from '../../domain/fields.ts';
import { equals, type MaybeCondition } from '../db/conditions.ts';
import { idIn, mostCandidates } from '../references.ts';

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
