import { fold } from './text.ts';

const longestWord = 30;

/** How many slips a folded word may hold and still be recognised. Numbers are never guessed at. */
export function slipsAllowed(word: string): number {
  const { length } = [...word];
  if (/\d/.test(word) || length > longestWord) return 0;
  // Three Latin letters with one wrong fit nearly any name; three ideographs do not.
  if (length < (/^[ -~]*$/.test(word) ? 4 : 3)) return 0;
  return length < 7 ? 1 : 2;
}

/**
 * Sets of parts, such that the word that was meant holds every part of at least one: what lies on both sides of one
 * slip, wherever it is, and then, for a word that may hold two, each third of it.
 */
export function intactParts(word: string): string[][] {
  const letters = [...word];
  const part = (from: number, to?: number): string => letters.slice(from, to).join('');
  const aroundOne = letters.slice(1).map((_, at) => [part(0, at), part(at + 2)].filter(Boolean));
  const third = Math.max(3, Math.floor(letters.length / 3));
  const middle = Math.floor((letters.length - third) / 2);
  const thirds = [part(0, third), part(middle, middle + third), part(-third)].map((text) => [text]);
  return slipsAllowed(word) > 1 ? [...aroundOne, ...thirds] : aroundOne;
}

/** The fewest letters to add, drop, replace or swap so that `word` is a part of `text`. */
function slipsWithin(word: string, text: string): number {
  const [typed, meant] = [[...word], [...text]];
  let twoAbove: number[] = [];
  let above = Array.from({ length: meant.length + 1 }, () => 0);
  for (const [i, letter] of typed.entries()) {
    const row = [i + 1];
    for (const [j, other] of meant.entries()) {
      const swapped = letter === meant[j - 1] && typed[i - 1] === other ? twoAbove[j - 1] : undefined;
      const replaced = (above[j] ?? 0) + (letter === other ? 0 : 1);
      row.push(Math.min(replaced, (above[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1, (swapped ?? Infinity) + 1));
    }
    [twoAbove, above] = [above, row];
  }
  return Math.min(...above);
}

interface Candidate {
  name: string;
  nameKey: string;
  searchKey: string;
}

/**
 * The name that the words most likely stand for: the fewest slips, and then the shortest. When several fit as well,
 * it is the words that they share, so that searching for it finds them all.
 */
export function nearestName(words: string[], candidates: Candidate[]): string | undefined {
  const slipsIn = (word: string, { nameKey, searchKey }: Candidate): number => {
    if (searchKey.includes(word)) return 0;
    const slips = slipsAllowed(word) > 0 ? slipsWithin(word, nameKey) : Infinity;
    return slips <= slipsAllowed(word) ? slips : Infinity;
  };
  const ranked = candidates
    .map((candidate) => ({ ...candidate, slips: words.reduce((sum, word) => sum + slipsIn(word, candidate), 0) }))
    .filter(({ slips }) => slips < Infinity)
    .sort((a, b) => a.slips - b.slips || a.nameKey.length - b.nameKey.length || (a.nameKey < b.nameKey ? -1 : 1));
  const [best] = ranked;
  if (!best) return undefined;
  const equals = ranked.filter(({ slips }) => slips === best.slips);
  const shared = best.name.split(' ').filter((part) => equals.every(({ nameKey }) => nameKey.includes(fold(part))));
  const name = shared.join(' ');
  const common = { name, nameKey: fold(name), searchKey: fold(name) };
  const misspelt = words.filter((word) => !best.searchKey.includes(word));
  if (name === best.name || misspelt.reduce((sum, word) => sum + slipsIn(word, common), 0) > best.slips)
    return best.name;
  return [name, ...words.filter((word) => !misspelt.includes(word) && !common.nameKey.includes(word))].join(' ');
}
