/** Letters that Unicode decomposition leaves alone. */
const plainLetters: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  đ: 'd',
  ð: 'd',
  ħ: 'h',
  ı: 'i',
  ß: 'ss',
  æ: 'ae',
  œ: 'oe',
  þ: 'th',
  ς: 'σ',
  '’': "'",
};

/**
 * The key that text is searched and sorted by: lower case, no accents, single spaces.
 * Keys are stored, so a change here needs a migration that folds them again.
 */
export function fold(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.toLowerCase().trim();
  const plain = text
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replace(/[łøđðħıßæœþς’]/g, (letter) => plainLetters[letter] ?? letter)
    .normalize('NFC');
  return plain.replace(/\s{2,}|[^\S ]/g, ' ').trim();
}

/** One key for several searchable texts. Folded text holds no line break, so no match spans two of them. */
export function searchKey(...texts: (string | null | undefined)[]): string {
  const folded: string[] = [];
  for (const text of texts) if (text) folded.push(fold(text));
  return folded.join('\n');
}

export function digitsOf(text: string): string {
  return text.replace(/\D/g, '');
}

/** Characters as a person counts them against a limit: not bytes, and not UTF-16 units. */
export function characterCount(text: string): number {
  return [...text].length;
}

/** PostgreSQL refuses NUL, and half a surrogate pair would be stored as another character. */
export function isStorable(text: string): boolean {
  return !text.includes('\0') && text.isWellFormed();
}

export const unstorableMessage = 'Holds a NUL or a broken character. Remove it.';

/** A file's name in at most `most` characters. The cut is near its end, and leaves the ending. */
export function shortenedName(name: string, most: number): string {
  const characters = [...name];
  return characters.length > most ? [...characters.slice(0, most - 11), '…', ...characters.slice(-10)].join('') : name;
}

/** `customerPO` becomes `customer-po`. */
export function kebabCase(key: string): string {
  return key.replace(/([a-z0-9])([A-Z])/g, '$1-$2').toLowerCase();
}

export function capitalized(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${count === 1 ? one : many}`;
}

/** "a, b or c" */
export function anyOf(words: readonly string[]): string {
  return words.length < 2 ? words.join('') : `${words.slice(0, -1).join(', ')} or ${words.at(-1)}`;
}

/** The candidate that a typo most likely stands for, if any is close. */
export function nearest(word: string, candidates: readonly string[]): string | undefined {
  const key = fold(word);
  const reach = Math.max(2, Math.floor(key.length / 3));
  const close = candidates
    .filter((candidate) => Math.abs(candidate.length - key.length) <= reach)
    .map((candidate) => ({ candidate, distance: editDistance(key, fold(candidate)) }))
    // Two letters are half of a short word, unless they only changed places.
    .filter(({ candidate, distance }) => distance <= (key.length > 4 || sameLetters(key, fold(candidate)) ? reach : 1))
    .sort((a, b) => a.distance - b.distance);
  return close[0]?.candidate ?? candidates.find((candidate) => key.length > 2 && fold(candidate).includes(key));
}

export function didYouMean(word: string, candidates: readonly string[]): string {
  const candidate = nearest(word, candidates);
  return candidate ? ` Did you mean ${candidate}?` : '';
}

const sameLetters = (a: string, b: string): boolean => [...a].sort().join('') === [...b].sort().join('');

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let i = 0; i < a.length; i++) {
    const row = [i + 1];
    for (let j = 0; j < b.length; j++) {
      const replaced = (above[j] ?? 0) + (a[i] === b[j] ? 0 : 1);
      row.push(Math.min(replaced, (above[j + 1] ?? 0) + 1, (row[j] ?? 0) + 1));
    }
    above = row;
  }
  return above[b.length] ?? 0;
}
