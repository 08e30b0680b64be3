import type { FieldError } from '../../domain/errors.ts';
import { type Field, isObject } from '../../domain/fields.ts';
import type { Candidate } from '../../resources/pickers.ts';
import type { Action } from '../shell/layers.ts';
import type { Spans } from '../text/spans.ts';

/** A `Field`, and what only a form needs to know of it. */
export interface FormField extends Field {
  fields?: FormFields;
  /** Why it cannot be changed. */
  readOnly?: string | null;
  /** What it will be needed for, as in "to release". It may stay empty for now. */
  neededFor?: string;
  /** Where the field does not tell. A `file` exists; a `path` is one to write. */
  editor?: 'secret' | 'file' | 'path' | 'day' | 'moment';
  /** Words for its choices. */
  labels?: Readonly<Record<string, string>>;
  /** A list to pick from, in place of the one that `refersTo` gives. */
  pick?(text: string): Promise<Candidate[]>;
  /** The files on offer, as in `.pdf`. */
  extensions?: readonly string[];
  /** A folder may stand for its files. */
  folders?: boolean;
  /** Space opens a dialog that sets it. With a `summary`, which shows in place of its value, nothing is typed. */
  dialog?: { open: Action; summary?: string };
  /** Enter in it saves the form. */
  submits?: boolean;
}

export type FormFields = Record<string, FormField>;

/** As typed. A reference may be a `Candidate`, which shows its label. */
export type Values = Record<string, unknown>;

export interface FormSection {
  title?: string;
  fields: FormFields;
  /** Shown under its fields. */
  lines?(width: number): Spans[];
}

/** What the form comes to after an edit. */
export interface Revision {
  sections: FormSection[];
  /** Each shows once its field was edited, or a save was tried. */
  errors?: FieldError[];
  /** The defaults, which show in fields that were left alone. */
  implied?: Values;
  /** Runs unless a later edit has made this answer stale. */
  accepted?(): void;
}

export type EditorKind = 'text' | 'number' | 'toggle' | 'choice' | 'reference' | NonNullable<FormField['editor']>;

export function kindOf(field: FormField): EditorKind {
  if (field.editor) return field.editor;
  if (field.pick || field.refersTo) return 'reference';
  if (field.choices) return 'choice';
  if (field.wire === 'boolean') return 'toggle';
  if (field.placeholder === 'DATE') return 'day';
  if (field.placeholder === 'WHEN') return 'moment';
  return field.wire === 'number' ? 'number' : 'text';
}

export function isCandidate(value: unknown): value is Candidate {
  return isObject(value) && 'reference' in value && 'label' in value;
}

export function isBlank(value: unknown): boolean {
  if (isObject(value)) return Object.values(value).every(isBlank);
  if (Array.isArray(value)) return value.every(isBlank);
  return value === undefined || value === null || (typeof value === 'string' && value.trim() === '');
}

export function withoutBlanks(values: Values): Values {
  return Object.fromEntries(Object.entries(values).filter(([, value]) => !isBlank(value)));
}

/** A filter's yes or no is a choice rather than a switch, since it may also be left open. */
export const yesNoOrOpen = { wire: 'text', choices: ['true', 'false'], labels: { true: 'yes', false: 'no' } } as const;

export function listOf(value: unknown): unknown[] {
  return isBlank(value) && !Array.isArray(value) ? [] : [value].flat();
}

/** The choice that a value stands for: a stored region is a number, and its choices are names. */
export function choiceOf(field: FormField, value: unknown): string {
  const read = (raw: unknown): string => JSON.stringify(field.read(raw));
  if (field.choices?.includes(String(value))) return String(value);
  return field.choices?.find((choice) => read(choice) === read(value)) ?? String(value);
}

export function textOfValue(field: FormField, value: unknown): string {
  const kind = kindOf(field);
  if (field.dialog?.summary !== undefined) return field.dialog.summary;
  if (kind === 'toggle') return value ? '[x] yes' : value === false ? '[ ] no' : '[ ]';
  if (kind === 'secret') return '•'.repeat([...String(value ?? '')].length);
  const one = (item: unknown): string => {
    if (isCandidate(item)) return item.label;
    if (isObject(item)) return `#${item.id}`;
    const word = kind === 'choice' ? choiceOf(field, item) : String(item);
    return field.labels?.[word] ?? word;
  };
  return listOf(value).map(one).join(', ');
}

/** A value as the service takes it: only the keys that show, and `null` for what was cleared. */
export function inputOf(field: FormField | undefined, value: unknown): unknown {
  if (isCandidate(value)) return value.reference;
  if (Array.isArray(value)) {
    // A row that was only just added is not there yet.
    const filled = value.slice(0, value.findLastIndex((item) => !isBlank(item)) + 1);
    return filled.map((item) => inputOf(field, item) ?? {});
  }
  if (value !== undefined && isBlank(value)) return null;
  if (!field?.fields || !isObject(value)) return value;
  const entries = Object.entries(field.fields).map(([key, inner]) => [key, inputOf(inner, value[key])]);
  return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
}

export function isWithin(path: string, outer: string): boolean {
  return `${path}.`.startsWith(`${outer}.`);
}
