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
  const largest = Math.max(...units);
  if (!Number.isSafeInteger(target) || largest > largestTable) return tooFine;

  const counts = target > largest ? byRemainder(target, largest, units) : undefined;
  return counts ?? (target > largestTable ? tooFine : coverExactly(target, largest, units));
}

/**
 * Meets `target` exactly with the largest pack and the smaller ones that make up its remainder, at a cost that does
 * not grow with the target. A mix has (target + Σ(largest − size)) ÷ largest packs, so the least such sum has the
 * fewest. There is no answer when those smaller packs alone pass the target, which only happens to a small one.
 */
function byRemainder(target: number, largest: number, units: number[]): number[] | undefined {
  const leastSum = new Float64Array(largest).fill(Number.POSITIVE_INFINITY);
  const lastPack = new Uint16Array(largest);
  leastSum[0] = 0;
  for (const [index, size] of units.entries()) {
    // Adding one size goes round in cycles of remainders. Twice round passes the best start, wherever that is.
    const cycles = gcd(largest, size);
    for (let start = 0; start < cycles; start++) {
      for (let step = 0, from = start; step < (2 * largest) / cycles; step++) {
        const to = (from + size) % largest;
        const sum = (leastSum[from] ?? 0) + largest - size;
        if (sum < (leastSum[to] ?? 0)) {
          leastSum[to] = sum;
          lastPack[to] = index;
        }
        from = to;
      }
    }
  }
  const counts = units.map(() => 0);
  let left = target;
  while (left > 0 && left % largest !== 0) {
    const index = lastPack[left % largest] ?? 0;
    counts[index] = (counts[index] ?? 0) + 1;
    left -= units[index] ?? left;
  }
  return left < 0 ? undefined : counts.with(units.indexOf(largest), left / largest);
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
