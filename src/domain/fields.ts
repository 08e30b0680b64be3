import type { FieldError } from './errors.ts';

/** Why a value cannot be read, in words for the person who typed it. */
export class Problem {
  constructor(readonly message: string) {}
}

/** What is wrong inside an object or a list, each error under its own path. */
export class InnerProblems extends Problem {
  constructor(readonly errors: FieldError[]) {
    super(errors.map(({ field, message }) => `${field}: ${message}`).join(' '));
  }
}

export function errorsAt(path: string, problem: Problem): FieldError[] {
  if (!(problem instanceof InnerProblems)) return [{ field: path, message: problem.message }];
  return problem.errors.map(({ field, message }) => ({ field: `${path}.${field}`, message }));
}

/** A record named the way people know it (a number, a name, an email), or by its id. */
export type Reference = string | { id: number };

/** What a field looks like in JSON. Text is accepted for numbers because flags and cells are text. */
interface WireTypes {
  text: string | number;
  number: number | string;
  boolean: boolean;
  reference: Reference | number;
  json: object | string;
}
export type Wire = keyof WireTypes;

export interface FieldOptions {
  label: string;
  help?: string;
  required?: boolean;
  /** What a required field says when it is empty, where the spec has its own words. */
  missing?: string;
  /** The flag's name when it is not the key in kebab case; `false` for a key that only the API takes. */
  flag?: string | false;
  /** Its one-letter flag. */
  letter?: string;
  /** What stands for the value in help, such as `DATE`. */
  placeholder?: string;
  /** The kind of record that it names, so that a form can offer a list to pick from. */
  refersTo?: Referred;
}

export type Referred =
  | 'accountManagers'
  | 'contacts'
  | 'countries'
  | 'crops'
  | 'customers'
  | 'materials'
  | 'providers'
  | 'rateItems'
  | 'rooms'
  | 'shipTos'
  | 'soldTos'
  | 'users'
  | 'varieties';

/**
 * One value of a form or a filter. A table of these gives the route's schema, the command's flags and the
 * reading of a spreadsheet row, so all three accept the same things and refuse with the same words.
 */
export interface Field<Value = unknown, W extends Wire = Wire, Many extends boolean = boolean> extends FieldOptions {
  wire: W;
  many: Many;
  /** Its values are given one at a time, as a comma is part of a value. */
  keepsCommas?: true;
  choices?: readonly string[];
  /** The keys of a group, or of each of its rows. */
  fields?: Fields;
  /** Set when the value is a list of rows. */
  maxRows?: number;
  read(raw: unknown): Value | Problem;
}

export type Fields = Record<string, Field>;

/** What a caller sends. `null` or empty text clears a field. */
export type InputOf<F extends Fields> = {
  -readonly [K in keyof F]?:
    | WireTypes[F[K]['wire']]
    | (F[K]['many'] extends true ? WireTypes[F[K]['wire']][] : never)
    | null;
};

export type ValueOf<F extends Field> = Exclude<ReturnType<F['read']>, Problem>;

/** What was sent, read. A key that was left out, or could not be read, is absent. */
export type ValuesOf<F extends Fields> = {
  -readonly [K in keyof F]?: ValueOf<F[K]> | null;
};

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

export const requiredMessage = 'This is required.';

/** Reads every field and reports every wrong one. With `partial`, a required field may be left out, but not cleared. */
export function readFields<F extends Fields>(
  fields: F,
  input: Readonly<Record<string, unknown>>,
  { partial = false } = {},
): { values: ValuesOf<F>; errors: FieldError[] } {
  const values: Record<string, unknown> = {};
  const errors: FieldError[] = [];
  for (const key in fields) {
    const field = fields[key] as Field;
    const raw = input[key];
    if (raw === undefined && (partial || !field.required)) continue;
    const blank = raw === undefined || raw === null || (typeof raw === 'string' && raw.trim() === '');
    const value = blank ? (field.required ? new Problem(field.missing ?? requiredMessage) : null) : field.read(raw);
    if (value instanceof Problem) errors.push(...errorsAt(key, value));
    else values[key] = value;
  }
  return { values: values as ValuesOf<F>, errors };
}

/** Adds the errors of fields that have none yet, so that an unknown room is not also reported as a missing one. */
export function withNewErrors(errors: FieldError[], more: FieldError[]): FieldError[] {
  const isNew = ({ field }: FieldError): boolean => !errors.some((error) => `${error.field}.`.startsWith(`${field}.`));
  return [...errors, ...more.filter(isNew)];
}

export interface FieldChange {
  field: string;
  from: unknown;
  to: unknown;
}

/** The keys of `after` whose value differs from `before`. */
export function changesBetween(before: object, after: object): FieldChange[] {
  const old = new Map<string, unknown>(Object.entries(before));
  return Object.entries(after)
    .filter(([, to]) => to !== undefined)
    .map(([field, to]) => ({ field, from: old.get(field) ?? null, to }))
    .filter(({ from, to }) => from !== to && JSON.stringify(from) !== JSON.stringify(to));
}
