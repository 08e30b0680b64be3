import type { Scope } from '../../domain/access/scope.ts';
import type { Named, OrderRoom } from '../../domain/orders/order.ts';
import { anyOf, fold } from '../../domain/text.ts';
import type { Reader } from '../db/database.ts';
import { roomsIn } from '../db/scoped.ts';
import { fromHundredths } from '../db/values.ts';
import { type Finder, mostCandidates, theOne } from '../references.ts';

/** Among one ship-to's rooms: by its name as written, else ignoring case and accents. */
export function roomFinder(db: Reader, scope: Scope, shipTo: Named): Finder<OrderRoom> {
  return async (reference) => {
    const rows = await roomsIn(db, scope)
      .selectAll('rooms')
      .where('shipToId', '=', shipTo.id)
      .orderBy('rooms.nameKey')
      .execute();
    const exact = rows.filter(({ id, name }) =>
      typeof reference === 'string' ? name === reference : id === reference.id,
    );
    const found =
      exact.length > 0 || typeof reference !== 'string'
        ? exact
        : rows.filter(({ nameKey }) => nameKey === fold(reference));
    const names = rows.slice(0, mostCandidates).map(({ name }) => name);
    const rooms = found.map(({ id, name, volume, unit, enabled }) => ({
      id,
      name,
      unit,
      volume: String(fromHundredths(volume)),
      enabled: enabled === 1,
    }));
    return theOne(reference, rooms, {
      noun: 'room',
      describe: ({ id, volume, unit }) => `{"id": ${id}} with ${volume} ${unit}`,
      mend:
        rows.length === 0
          ? `${shipTo.name} has no rooms yet; "planner imports rooms" adds them.`
          : `At ${shipTo.name}, use ${anyOf(rows.length > names.length ? [...names, 'another of "planner rooms list"'] : names)}.`,
    });
  };
}
