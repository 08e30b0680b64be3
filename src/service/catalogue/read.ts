import type { Named } from '../../domain/orders/order.ts';
import { anyOf } from '../../domain/text.ts';
import { cropsNamed } from '../crops/read.ts';
import type { Reader } from '../db/database.ts';
import { type Finder, theOne } from '../references.ts';

/** For orders and doses: digits are not read as an id, and a miss lists the crops. */
export function cropFinder(db: Reader): Finder<Named> {
  return async (reference) => {
    const [crop] = await cropsNamed(db, reference);
    if (crop) return { id: crop.id, name: crop.name };
    const crops = await db.selectFrom('crops').select('name').orderBy('id').execute();
    return theOne<Named>(reference, [], { noun: 'crop', mend: `Use ${anyOf(crops.map(({ name }) => name))}.` });
  };
}
