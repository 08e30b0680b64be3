import type { Scope } from '../../domain/access/scope.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { liveAndArchived } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';

/** The order that holds an id, a number or an external key, whether it is live or archived. */
export async function orderAnywhere(
  db: Reader,
  scope: Scope,
  column: 'id' | 'number' | 'externalKey',
  value: number | string,
): Promise<Row<'orders'> | undefined> {
  for (const among of liveAndArchived) {
    const found = await among(db, scope)
      .selectAll()
      .where(isAmong(column, [value]))
      .executeTakeFirst();
    if (found) return found;
  }
  return undefined;
}
