import type { Reference } from '../../domain/fields.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { isNamed } from '../records/matching.ts';
import { type Finder, idIn, theOne } from '../references.ts';

export function cropsNamed(db: Reader, reference: Reference): Promise<Row<'crops'>[]> {
  return db.selectFrom('crops').selectAll().where(isNamed(reference)).execute();
}

/** For the catalogue's records: by name, else by id. */
export function storedCropFinder(db: Reader): Finder<Row<'crops'>> {
  return async (reference) => {
    const named = await cropsNamed(db, reference);
    const rows = named.length > 0 ? named : await cropsNamed(db, { id: idIn(reference) });
    return theOne(reference, rows, { noun: 'crop', mend: 'Give a name from "planner crops list".' });
  };
}
