import { Problem } from '../fields.ts';
import { Exact } from './exact.ts';

const largestTable = 2_000_000;

const tooFine = new Problem('The pack sizes of this formulation are too fine to combine.');

const gcd = (a: number, b: number): number => (b === 0 ? a : gcd(b, a % b));

/**
 * How many packs of each size cover `need` with the least excess, then the fewest packs. Never less than the need.
 * The counts are in the order of `sizes`.
 */
export function packMix(need: Exact, sizes: Exact[]): number[] | Problem {
  const scale = new Exact(10).pow(Math.max(...sizes.map((size) => size.decimalPlaces())));
  const scaled = sizes.map((size) => size.times(scale).toNumber());
  const grain = scaled.reduce(gcd);
  const units = scaled.map((size) => size / grain);
  const target = need.times(scale).dividedBy(grain).ceil().toNumber();
  if (!Number.isSafeInteger(target)) return tooFine;

  // Smaller packs that add up to a multiple of `largest` could be swapped for fewer large ones. That is so among any
  // `largest` of them, and sooner among those of one size. It bounds their share, and the rest needs no search.
  const [largest = 1, ...smaller] = [...new Set(units)].sort((a, b) => b - a);
  const sizeBySize = smaller.reduce((sum, size) => sum + (largest / gcd(largest, size) - 1) * size, 0);
  const mostInSmaller = Math.min(largest * (smaller[0] ?? 0), sizeBySize);
  const certain = Math.max(0, Math.floor((target - mostInSmaller) / largest));
  const rest = target - certain * largest;
  if (rest + largest > largestTable) return tooFine;

  const counts = coverExactly(rest, largest, units);
  return counts.map((count, index) => (index === units.indexOf(largest) ? count + certain : count));
}

/** Fills in the fewest packs for each exact amount, up to the first reachable amount that covers `target`. */
function coverExactly(target: number, largest: number, units: number[]): number[] {
  const fewest = new Float64Array(target + largest).fill(Number.POSITIVE_INFINITY);
  const lastPack = new Uint16Array(target + largest);
  fewest[0] = 0;
  let amount = 0;
  while (amount < target || fewest[amount] === Number.POSITIVE_INFINITY) {
    amount++;
    for (const [index, size] of units.entries()) {
      const packs = (size > amount ? Number.POSITIVE_INFINITY : (fewest[amount - size] ?? 0)) + 1;
      if (packs >= (fewest[amount] ?? 0)) continue;
      fewest[amount] = packs;
      lastPack[amount] = index;
    }
  }
  const counts = units.map(() => 0);
  while (amount > 0) {
    const index = lastPack[amount] ?? 0;
    counts[index] = (counts[index] ?? 0) + 1;
    amount -= units[index] ?? amount;
  }
  return counts;
}
