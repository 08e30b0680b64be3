import type { FieldError } from '../../errors.ts';
import { isObject, Problem } from '../../fields.ts';
import { readMoment } from '../../orders/appointment.ts';
import { usualSequence } from '../../orders/choices.ts';
import { contactKeys, payerKeys } from '../../orders/details.ts';
import type { OrderKey } from '../../orders/input.ts';
import type { OrderDraft } from '../../orders/order.ts';
import { sameValue } from '../../orders/values.ts';
import { fold } from '../../text.ts';
import { textAsRead } from '../cell-text.ts';
import type { Entry } from './entry.ts';
import { saysAnything } from './nested.ts';
import { type SheetKey, type SheetValues, sheetFields, stateFields, statusWord } from './sheet.ts';

/** An order as its row in an export says it. */
export interface Held {
  values: Partial<Record<SheetKey, unknown>>;
  timezone: string;
}

/** A value less what a trip through a sheet may change: kinds of space and line end, composed accents, empty lines. */
function plain(value: unknown): unknown {
  if (Array.isArray(value)) return value.filter(saysAnything).map(plain);
  if (isObject(value)) return Object.fromEntries(Object.entries(value).map(([key, each]) => [key, plain(each)]));
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? textAsRead(value) : value;
}

/** A spreadsheet program saves what it shows, which is to the minute. */
function isSameMoment(said: string, held: string, zone: string): boolean {
  const [a, b] = [readMoment(said, zone), readMoment(held, zone)];
  if (a instanceof Problem || b instanceof Problem) return false;
  return a.at === b.at || a.at === `${b.at.slice(0, 16)}:00.000Z`;
}

function agrees(key: SheetKey, said: unknown, { values: { [key]: held }, timezone }: Held): boolean {
  if (!saysAnything(held)) return !saysAnything(said);
  if (typeof said === 'string' && typeof held === 'string') {
    if (sheetFields[key].placeholder === 'WHEN') return isSameMoment(said, held, timezone);
    if (key === 'season') return fold(said) === fold(held);
  }
  const isGroup = isObject(said) && isObject(held) && !('id' in said);
  return sameValue(plain(isGroup ? { ...held, ...said } : said), plain(held));
}

const foundKeys = ['provider', 'shipTo', 'language', 'formulation', 'rate'] as const;

/** The empty cells that gave an order its defaults when this row made it. They must not clear those the second time. */
export function defaultedKeys({ row, values }: Entry, { shipTo, country, type }: OrderDraft): OrderKey[] {
  const areEmpty = (keys: readonly OrderKey[]): boolean => keys.every((key) => !values[key]);
  const usual: OrderKey[] = [
    'validationDate',
    'accountManager',
    ...(usualSequence(country) ? ['sequence' as const] : []),
    ...(areEmpty(contactKeys) ? [...contactKeys, ...(shipTo?.usual?.customerPO ? ['customerPO' as const] : [])] : []),
    ...(areEmpty(payerKeys) ? payerKeys : []),
  ];
  const keys: OrderKey[] = [
    ...foundKeys,
    ...(type === 'HARVISTA_MAINTENANCE_SERVICE' ? ['specialProcess' as const] : []),
    ...(row.file.isJson ? [] : usual),
  ];
  return keys.filter((key) => values[key] === null);
}

/** The keys of a row's input that say something else than the order. */
export function differingKeys(values: SheetValues, held: Held): SheetKey[] {
  const keys = Object.keys(values) as SheetKey[];
  return keys.filter((key) => key !== 'number' && key !== 'version' && !agrees(key, values[key], held));
}

/** The edit that a row asks for. Where it agrees with the order, it repeats the stored value to the letter. */
export function patchOf(values: SheetValues, held: Held, differing: SheetKey[]): Record<string, unknown> {
  const entries = Object.entries(values).filter(([key]) => key !== 'number' && key !== 'version' && !isState(key));
  return Object.fromEntries(
    entries.map(([name, said]) => {
      const key = name as SheetKey;
      const stored = held.values[key];
      if (!differing.includes(key)) return [key, stored ?? (said === false ? said : null)];
      const isEmptied = isObject(said) && !saysAnything({ ...(isObject(stored) && stored), ...said });
      return [key, isEmptied ? null : said];
    }),
  );
}

export function isState(key: string): key is keyof typeof stateFields {
  return Object.hasOwn(stateFields, key);
}

/** The refusal of a cell that an edit cannot change. */
export function stateError(field: keyof typeof stateFields, { values }: Held): FieldError {
  const messages = {
    status: `The order is ${statusWord(Number(values.status))}. Only --release, or a command such as "planner orders cancel", changes that.`,
    season: `The order is in the season ${values.season}. "planner orders archive" changes that.`,
    completedDate: 'It is set when the order is completed, and cannot be changed.',
    materialsUsed: 'They are told when the order is completed, and cannot be changed.',
  };
  return { field, message: messages[field] };
}
