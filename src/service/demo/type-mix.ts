import { type OrderType, orderTypes, typesOfCountry } from '../../domain/orders/types.ts';
import type { Random } from './random.ts';
import type { Branch } from './staff.ts';

/** Of the orders of a country that offers them all. */
const shares: Record<OrderType, number> = {
  SMARTFRESH: 50,
  SMARTFRESH_SELF_APPLICATION: 8,
  ADVANSTORE: 2,
  HARVISTA: 9,
  HARVISTA_SELF_APPLICATION: 4,
  HARVISTA_MAINTENANCE_SERVICE: 3,
  FUNGICIDES_SELF_APPLICATION: 4,
  FRESHSTART: 2,
  XEDATHANE: 4,
  ECOFOG: 6,
  ACTIMIST: 9,
  DPA: 3,
  STRELLA: 3,
};

/** Draws a type that a branch offers. With `preferNew`, one that has not been drawn so goes first. */
export function typeMix(branches: Branch[], random: Random): (branch: Branch, preferNew: boolean) => OrderType {
  const decks = new Map(
    branches.map((branch) => [
      branch,
      typesOfCountry(branch.country).flatMap((type) => Array<OrderType>(shares[type]).fill(type)),
    ]),
  );
  // Those that few countries offer come late in the list, and must not miss their chance.
  const missing = orderTypes.toReversed();
  return (branch, preferNew) => {
    const deck = decks.get(branch) ?? [];
    const at = preferNew ? missing.findIndex((type) => deck.includes(type)) : -1;
    return (at >= 0 && missing.splice(at, 1)[0]) || random.pick(deck);
  };
}
