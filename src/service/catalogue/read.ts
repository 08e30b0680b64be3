import type { Named } from '../../domain/orders/order.ts';
import { anyOf, fold } from '../../domain/text.ts';
import type { Reader } from '../db/database.ts';
import { type Finder, theOne } from '../references.ts';

export function cropFinder(db: Reader): Finder<Named> {
  return async (reference) => {
    const crops = await db.selectFrom('crops').select(['id', 'name']).orderBy('id').execute();
    const found = crops.filter(({ id, name }) =>
      typeof reference === 'string' ? fold(name) === fold(reference) : id === reference.id,
    );
    return theOne(reference, found, { noun: 'crop', mend: `Use ${anyOf(crops.map(({ name }) => name))}.` });
  };
}
