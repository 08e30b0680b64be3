import type { Scope } from '../../domain/access/scope.ts';
import { isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { liveAndArchived } from '../db/scoped.ts';
import type { Row } from '../db/tables.ts';

/** The order that holds a number or an external key, whether it is live or archived. */
export async function orderAnywhere(
  db: Reader,
  scope: Scope,
  column: 'number' | 'externalKey',
  value: number | string,
): Promise<Pick<Row<'orders'>, 'parentOrderNumber'> | undefined> {
  for (const among of liveAndArchived) {
    const found = await among(db, scope)
      .select('parentOrderNumber')
      .where(isAmong(column, [value]))
      .executeTakeFirst();
    if (found) return found;
  }
  return undefined;
}
