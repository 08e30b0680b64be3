import { fold } from '../../domain/text.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { type Finder, theOne } from '../references.ts';

/** By name, ignoring case and accents. */
export function seasonFinder(db: Reader): Finder<Row<'seasons'>> {
  return async (reference) => {
    const seasons = db.selectFrom('seasons').selectAll();
    const found = await (typeof reference === 'string'
      ? seasons.where('nameKey', '=', fold(reference))
      : seasons.where('id', '=', reference.id)
    ).execute();
    return theOne(reference, found, {
      noun: 'season',
      mend: '"planner seasons list" shows them, and "planner seasons create NAME" adds one.',
    });
  };
}
