import { largestInteger } from './field-kinds.ts';
import { digitsOf, fold } from './text.ts';

const mostWords = 12;
const phoneDigits = { fewest: 5, most: 17, compared: 9 };
/** No calling code starts another, so its first digits tell its length. */
const callingCode = /^(?:[17]|2[07]|3[0-469]|4[013-9]|5[1-8]|6[0-6]|8[1246]|9[0-58]|[2-9]\d\d)/;

/** The ways that typed text can be meant. */
export interface SearchTerms {
  /** The whole text, folded. */
  phrase: string;
  /** Whole order or customer numbers, when the text is nothing but numbers. */
  numbers: number[];
  /** Folded words that a record must all hold. Groups of digits alone stay together, as one. */
  words: string[];
  /** The digits that every spelling of it holds, when the text could be a phone number. */
  phone: string | undefined;
}

export function searchTerms(text: string): SearchTerms {
  const phrase = fold(text);
  const parts = phrase.split(/[\s,;、]+/).filter(Boolean);
  const allNumbers = parts.length > 0 && parts.every((part) => /^#?\d+$/.test(part));
  // SAP pads its numbers to ten digits. Any other leading zero among groups of digits is a phone's.
  const isPhone = parts.length > 1 && !phrase.includes(',') && parts.some((part) => /^0\d{0,8}$/.test(part));
  const numbers = allNumbers && !isPhone ? parts.map((part) => Number(digitsOf(part))) : [];
  return {
    phrase,
    numbers: [...new Set(numbers)].filter((number) => number <= largestInteger),
    words: allNumbers ? [phrase] : [...new Set(parts)].slice(0, mostWords),
    phone: phoneOf(phrase),
  };
}

/** A reference typed without its dash or space, such as `po82410`, as its two parts. */
export function splitReference({ phrase }: SearchTerms): SearchTerms | undefined {
  const [, letters, digits] = /^(\p{L}+)(\d{3,})$/u.exec(phrase) ?? [];
  return letters ? searchTerms(`${letters} ${digits}`) : undefined;
}

/** Either side may lack the country's code or the trunk zero, so both are left out. */
function phoneOf(phrase: string): string | undefined {
  const digits = digitsOf(phrase);
  const { fewest, most, compared } = phoneDigits;
  if (!/^[\d +()./\p{Pd}]+$/u.test(phrase) || digits.length < fewest || digits.length > most) return undefined;
  const isInternational = /^\(?(\+|00[1-9])/.test(phrase);
  const national = (isInternational ? digits.replace(/^00/, '').replace(callingCode, '') : digits).replace(/^0/, '');
  return national.length < fewest ? digits : national.slice(-compared);
}

/** The ranges of longer numbers that start with these digits, so that an index can find a number half typed. */
export function numbersStartingWith(prefix: number): [from: number, to: number][] {
  const ranges: [number, number][] = [];
  for (let scale = 10; prefix > 0 && prefix * scale <= largestInteger; scale *= 10) {
    ranges.push([prefix * scale, Math.min((prefix + 1) * scale - 1, largestInteger)]);
  }
  return ranges;
}
