import type { Reference } from '../../domain/fields.ts';
import { fold } from '../../domain/text.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { type Finder, idIn, theOne } from '../references.ts';

/** Text is a name, whatever its case and accents. */
export function cropsNamed(db: Reader, reference: Reference): Promise<Row<'crops'>[]> {
  const crops = db.selectFrom('crops').selectAll();
  return (
    typeof reference === 'string' ? crops.where('nameKey', '=', fold(reference)) : crops.where('id', '=', reference.id)
  ).execute();
}

/** For the catalogue's records: by name, else by id. */
export function storedCropFinder(db: Reader): Finder<Row<'crops'>> {
  return async (reference) => {
    const named = await cropsNamed(db, reference);
    const rows = named.length > 0 ? named : await cropsNamed(db, { id: idIn(reference) });
    return theOne(reference, rows, { noun: 'crop', mend: 'Give a name from "planner crops list".' });
  };
}
