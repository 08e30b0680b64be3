import { isDay } from './days.ts';
import { type Field, type FieldOptions, isObject, Problem, type Reference, type Wire } from './fields.ts';
import { anyOf, characterCount, didYouMean } from './text.ts';

export const largestInteger = 2_147_483_647;
const longestText = 255;
const longestList = 1000;

/** A field that reads its value from trimmed text. */
export function parsed<Value, W extends Wire = 'text'>(
  options: FieldOptions & { choices?: readonly string[]; wire?: W },
  read: (text: string) => Value | Problem,
): Field<Value, W, false> {
  return { ...options, wire: options.wire ?? ('text' as W), many: false, read: (raw) => read(String(raw).trim()) };
}

export function text(options: FieldOptions & { max?: number; tooLong?: string }): Field<string, 'text', false> {
  const { max = longestText, tooLong = `Must be at most ${max} characters.` } = options;
  return parsed({ placeholder: 'TEXT', ...options }, (value) =>
    value.length > max && characterCount(value) > max ? new Problem(tooLong) : value,
  );
}

export function isEmail(value: string): boolean {
  return value.length <= 254 && /^[^\s\p{Cc}@,;:<>()"\\]+@(?:[\p{L}\p{N}-]+\.)+[\p{L}\p{N}-]{2,}$/u.test(value);
}

export function email(options: FieldOptions): Field<string, 'text', false> {
  return parsed({ placeholder: 'EMAIL', ...options }, (value) =>
    isEmail(value) ? value.toLowerCase() : new Problem('This is not a valid email.'),
  );
}

const wordKey = (word: string): string => word.toLowerCase().replace(/[\s_-]/g, '');

/** The value that a word stands for, whatever its case and separators. */
export function lookUp<Value>(word: string, words: Readonly<Record<string, Value>>): Value | undefined {
  const key = wordKey(word);
  return Object.entries(words).find(([known]) => known === word || (/[a-z]/.test(key) && wordKey(known) === key))?.[1];
}

export function notOneOf(word: string, choices: readonly string[]): Problem {
  return new Problem(`"${word}" is not one of ${anyOf(choices)}.${didYouMean(word, choices)}`);
}

export function choice<const Value extends string>(
  choices: readonly Value[],
  options: FieldOptions & { aliases?: Readonly<Record<string, NoInfer<Value>>> },
): Field<Value, 'text', false> {
  const words = { ...Object.fromEntries(choices.map((value) => [value, value])), ...options.aliases };
  return parsed(
    { placeholder: 'NAME', ...options, choices },
    (word) => lookUp<Value>(word, words) ?? notOneOf(word, choices),
  );
}

const booleanWords = { true: true, yes: true, y: true, x: true, 1: true, false: false, no: false, n: false, 0: false };

export function boolean(options: FieldOptions): Field<boolean, 'boolean', false> {
  return parsed(
    { ...options, wire: 'boolean' },
    (word) => lookUp(word, booleanWords) ?? notOneOf(word, ['true', 'false']),
  );
}

export function integer(
  options: FieldOptions & { min?: number; max?: number; tooLarge?: string },
): Field<number, 'number', false> {
  const { min = 0, max = largestInteger, tooLarge = `must be at most ${max}` } = options;
  return parsed({ placeholder: 'N', ...options, wire: 'number' }, (value) => {
    if (!/^-?\d+([.,]\d+)?$/.test(value)) return new Problem('is not a valid number');
    if (value.startsWith('-')) return new Problem('is negative');
    if (!/^\d+$/.test(value)) return new Problem('should be an integer');
    if (Number(value) < min) return new Problem(`must be at least ${min}`);
    return Number(value) > max ? new Problem(tooLarge) : Number(value);
  });
}

/** An exact, positive quantity, kept as text with a dot and no needless zeros. A comma may stand for the dot. */
export function decimal(
  options: FieldOptions & { places: number; max: number; allowZero?: boolean },
): Field<string, 'number', false> {
  return parsed({ placeholder: 'N', ...options, wire: 'number' }, (value) => {
    const [, sign, digits, decimals = ''] = /^(-?)(\d{1,20})(?:[.,](\d{1,20}))?$/.exec(value) ?? [];
    if (digits === undefined) return new Problem('is not a valid number');
    if (sign) return new Problem('is negative');
    // Counted as typed: "1,500" may well mean fifteen hundred, so it must not pass for 1.5.
    if (decimals.length > options.places) return new Problem(`must have at most ${options.places} decimals`);
    const exact = `${digits.replace(/^0+(?=\d)/, '')}.${decimals}`.replace(/\.?0*$/, '') || '0';
    if (exact === '0' && !options.allowZero) return new Problem('must be above 0');
    return Number(exact) > options.max ? new Problem(`must be at most ${options.max}`) : exact;
  });
}

/** The spec sends a day as its first or last moment. Any other time would be lost, so it is refused. */
const edgeOfDay = /[T ](00:00:00(\.0+)?|23:59:59(\.9+)?)(Z|[+-]\d\d:?\d\d)?$/;

export function day(options: FieldOptions): Field<string, 'text', false> {
  return parsed({ placeholder: 'DATE', ...options }, (value) => {
    const date = value.replace(edgeOfDay, '');
    return isDay(date) ? date : new Problem(`"${value}" is not a date. Write it like 2026-09-14.`);
  });
}

/** A query, a flag and a cell hold only text, so there `{"id": 12}` is the text of its JSON. */
export function idInText(text: string): { id: number } | undefined {
  const id = Number(/^\s*\{\s*"id"\s*:\s*"?(\d{1,10})"?\s*\}\s*$/.exec(text)?.[1]);
  return id <= largestInteger ? { id } : undefined;
}

export function reference(options: FieldOptions): Field<Reference, 'reference', false> {
  const named = text({ placeholder: 'NAME', ...options });
  return {
    ...named,
    wire: 'reference',
    read: (raw) => (isObject(raw) && 'id' in raw ? { id: Number(raw.id) } : (idInText(String(raw)) ?? named.read(raw))),
  };
}

/** An id of the spec's payloads. People use references instead, so it has no flag. */
export function id(label: string): Field<number, 'number', false> {
  return integer({ label, flag: false });
}

/** A list of a field's values: an array, or text with commas. */
export function many<Value, W extends Wire>(one: Field<Value, W, false>): Field<Value[], W, true> {
  // A name may hold a comma of its own ("Example Orchards, Inc.").
  const split = (raw: unknown): unknown[] =>
    typeof raw === 'string' && !(one.wire === 'reference' && raw.includes(' '))
      ? raw.split(',').filter((part) => part.trim() !== '')
      : [raw];
  return {
    ...one,
    many: true,
    read(raw) {
      const items = (Array.isArray(raw) ? raw : [raw]).flatMap(split);
      if (items.length > longestList) return new Problem(`Must hold at most ${longestList} values.`);
      const values = items.map((item) => one.read(item));
      return values.find((value) => value instanceof Problem) ?? ([...new Set(values)] as Value[]);
    },
  };
}
