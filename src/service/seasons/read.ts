import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { isNamed } from '../records/matching.ts';
import { type Finder, theOne } from '../references.ts';

/** By name, ignoring case and accents. */
export function seasonFinder(db: Reader): Finder<Row<'seasons'>> {
  return async (reference) => {
    const found = await db.selectFrom('seasons').selectAll().where(isNamed(reference)).execute();
    return theOne(reference, found, {
      noun: 'season',
      mend: '"planner seasons list" shows them, and "planner seasons create NAME" adds one.',
    });
  };
}
