import { fold } from '../../domain/text.ts';
import { equals } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { rowsNamed } from '../records/matching.ts';
import { type Finder, theOne } from '../references.ts';

/** By name, else by id. */
export function storedCropFinder(db: Reader): Finder<Row<'crops'>> {
  return async (reference) => {
    const crops = db.selectFrom('crops').selectAll();
    const rows = await rowsNamed(crops, 'id', reference, (text) => [equals('nameKey', fold(text))]);
    return theOne(reference, rows, { noun: 'crop', mend: 'Give a name from "planner crops list".' });
  };
}
