import { fold } from '../../domain/text.ts';

function hasInOrder(text: string, letters: string): boolean {
  let at = 0;
  return [...letters].every((letter) => {
    at = text.indexOf(letter, at) + 1;
    return at > 0;
  });
}

const plain = (text: string): string => fold(text.replaceAll('_', ' '));

/** From 0, the very text, to 5, its letters in order. 6 is no match. */
function distance(typed: string, label: string): number {
  const [wanted, text] = [plain(typed), plain(label)];
  const tests = [
    text === wanted,
    text.startsWith(`${wanted} `),
    text.startsWith(wanted),
    text.includes(` ${wanted}`),
    text.includes(wanted),
    hasInOrder(text, wanted.replaceAll(' ', '')),
    true,
  ];
  return wanted ? tests.indexOf(true) : 0;
}

/** The best match first, and equals in their own order. An item may go by several names. */
export function ranked<Item>(typed: string, items: Item[], names: (item: Item) => string[], worst = 5): Item[] {
  return items
    .map((item) => ({ item, far: Math.min(...names(item).map((name) => distance(typed, name))) }))
    .filter(({ far }) => far <= worst)
    .sort((a, b) => a.far - b.far)
    .map(({ item }) => item);
}
