import { largestInteger } from './field-kinds.ts';
import { digitsOf, fold } from './text.ts';

const mostWords = 12;

/** The ways that typed text can be meant. */
export interface SearchTerms {
  /** Whole order numbers, when the text is nothing but numbers. */
  numbers: number[];
  /** Folded words that a record must all hold. */
  words: string[];
  /** The digits alone, when the text could be a phone number in some spacing. */
  phone: string | undefined;
}

export function searchTerms(text: string): SearchTerms {
  const folded = fold(text);
  const parts = folded.split(/[\s,]+/).filter(Boolean);
  const allNumbers = parts.every((part) => /^#?\d+$/.test(part));
  return {
    numbers: allNumbers ? parts.map((part) => Number(digitsOf(part))).filter((number) => number <= largestInteger) : [],
    words: parts.slice(0, mostWords),
    phone: /^[\d +()./-]+$/.test(folded) && digitsOf(folded).length >= 5 ? digitsOf(folded) : undefined,
  };
}

/** The ranges of longer numbers that start with these digits, so that an index can find a number half typed. */
export function numbersStartingWith(prefix: number): [from: number, to: number][] {
  const ranges: [number, number][] = [];
  for (let scale = 10; prefix > 0 && prefix * scale <= largestInteger; scale *= 10) {
    ranges.push([prefix * scale, Math.min((prefix + 1) * scale - 1, largestInteger)]);
  }
  return ranges;
}
