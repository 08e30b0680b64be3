export interface Random {
  /** A whole number from `low` to `high`, both included. */
  between(low: number, high: number): number;
  chance(probability: number): boolean;
  pick<Item>(items: readonly Item[]): Item;
  /** The pattern with a digit for each `#`. */
  digits(pattern: string): string;
}

function mix(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** SplitMix32. Each stream of a seed stands alone, so a record can be made again instead of being kept. */
export function seededRandom(seed: number, stream: number): Random {
  let state = mix(mix(seed) + stream);
  const fraction = (): number => {
    state = (state + 0x9e3779b9) >>> 0;
    return mix(state) / 2 ** 32;
  };
  const between = (low: number, high: number): number => low + Math.floor(fraction() * (high - low + 1));
  return {
    between,
    chance: (probability) => fraction() < probability,
    pick: (items) => cyclic(items, between(0, items.length - 1)),
    digits: (pattern) => pattern.replace(/#/g, () => String(between(0, 9))),
  };
}

/** The item at an index that wraps around. */
export function cyclic<Item>(items: readonly Item[], index: number): Item {
  const item = items[index % items.length];
  if (item === undefined) throw new RangeError('There is nothing to choose from.');
  return item;
}
