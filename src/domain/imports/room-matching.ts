import { fold } from '../text.ts';
import { cleaned, readAlike } from './cell-text.ts';
import { groupRows } from './decision.ts';
import type { ImportedRoom, RoomMatch, RoomRow } from './rooms.ts';

const placeOf = ({ shipTo, name }: { shipTo?: string | null; name?: string | null }): string | undefined =>
  shipTo && name ? `${shipTo} ${fold(cleaned(name))}` : undefined;

/** Those that pass the test, unless none does. */
function preferring<Item>(items: Item[], test: (item: Item) => boolean): Item[] {
  const passing = items.filter(test);
  return passing.length > 0 ? passing : items;
}

/**
 * Gathers rows by the room that they mean: by its number if they give one, else by ship-to and name. A name is
 * matched as written, else ignoring case and accents, as an order's room is. Every row is in one match.
 */
export function matchRooms(rows: RoomRow[], stored: ImportedRoom[]): RoomMatch[] {
  const storedByNumber = new Map(stored.map((room) => [room.number, room]));
  const storedByPlace = groupRows(stored, placeOf).groups;
  const namesakes = ({ values }: RoomRow): ImportedRoom[] =>
    preferring(storedByPlace.get(placeOf(values) ?? '') ?? [], ({ name }) => readAlike(name, values.name));
  const matches: RoomMatch[] = [];
  /** By the stored room, or by the place of one that is not settled yet. */
  const claims = new Map<ImportedRoom | string | undefined, RoomMatch>();

  const { groups: numbered, keyless: unnumbered } = groupRows(rows, ({ values }) => values.number);
  for (const [number, group] of numbered) {
    const known = storedByNumber.get(number);
    const named = namesakes(group[0]);
    // A room that was imported without a number takes this one, rather than being made a second time.
    const candidates = known ? [known] : named.filter((room) => room.number === null && !claims.has(room));
    const takesUsedName = named.length > 0 && !named.some((room) => candidates.includes(room));
    const match = { rows: group, candidates, takesUsedName };
    matches.push(match);
    claims.set(placeOf(group[0].values), match);
    if (candidates.length === 1) claims.set(candidates[0], match);
  }

  for (const row of unnumbered) {
    const candidates = preferring(namesakes(row), (room) => room.number === null || !claims.has(room));
    const claim = candidates.length === 1 ? candidates[0] : placeOf(row.values);
    if (claim && claims.get(claim)?.rows.push(row)) continue;
    const match: RoomMatch = { rows: [row], candidates };
    matches.push(match);
    claims.set(claim, match);
  }
  return matches;
}
