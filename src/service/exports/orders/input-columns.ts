import { type RawBuilder, sql } from 'kysely';
import type { Order } from '../../../api/order.ts';
import { asInput } from '../../../api/order-input.ts';
import { isObject, Problem } from '../../../domain/fields.ts';
import type { Held } from '../../../domain/imports/orders/compare.ts';
import { flatFields, flatValues } from '../../../domain/imports/orders/nested.ts';
import { orderSheet, sheetFields, statusWord, typeSwitches } from '../../../domain/imports/orders/sheet.ts';
import type { Column } from '../../../domain/imports/source.ts';
import { readMoment } from '../../../domain/orders/appointment.ts';
import type { SheetValue } from '../../../sheets/write.ts';
import type { Query } from '../../db/scoped.ts';
import type { ReadContext } from '../../handlers.ts';
import type { ExportColumn } from '../download.ts';
import type { Line } from './lines.ts';

// The export of type `input`, which `imports orders` reads.

export function heldOf(order: Order): Held {
  const { number, version, status, season, completedDate, timezone } = order;
  const materialsUsed = order.materialOrdersUsed.map(({ number, quantityNeeded, batchNumber }) => ({
    material: number,
    quantity: quantityNeeded,
    batchNumber,
  }));
  return { values: { ...asInput(order), number, version, status, season, completedDate, materialsUsed }, timezone };
}

/** A date cell has no offset, and at midnight it is a bare date, which means 08:00. Such times are written as text. */
function momentCell(text: string, zone: string): string {
  const [, year, month, day, time = '', offset = ''] = /^(\d+)-(\d+)-(\d+)[T ]([\d:]+)(.*)$/.exec(text) ?? [];
  const [exact, onTheClock] = [readMoment(text, zone), readMoment(`${year}-${month}-${day} ${time}`, zone)];
  const isPlain = !(exact instanceof Problem || onTheClock instanceof Problem) && exact.at === onTheClock.at;
  return isPlain && /[1-9]/.test(time) ? text : `${day}.${month}.${year} ${time}${isPlain ? '' : offset}`;
}

function cellOf(key: string, { cells }: Column, value: unknown, zone: string): SheetValue {
  if (value === undefined || value === null || value === false) return null;
  if (key === 'status') return statusWord(Number(value));
  if (value === true) return 'yes';
  if (Array.isArray(value)) return value.join(', ');
  if (isObject(value)) return JSON.stringify(value);
  return cells === 'datetime' ? momentCell(String(value), zone) : String(value);
}

/** The most lines that any of the orders has, in each list. */
async function longestLists(matching: Query<'orders'>, context: ReadContext): Promise<Record<string, number | null>> {
  const json = (text: RawBuilder<unknown>) => (context.dialect === 'postgres' ? sql`(${text})::json` : text);
  const most = (list: RawBuilder<unknown>) => sql<number | null>`max(json_array_length(${json(list)}))`;
  const bins = (group: string) => sql`${json(sql`treatment`)} -> ${sql.lit(group)} ->> 'binsSizes'`;
  const { actimist, ecoFog, ...lists } = await matching
    .select([most(sql`edited`).as('materials'), most(sql`used`).as('materialsUsed')])
    .select([most(bins('actimist')).as('actimist'), most(bins('ecoFog')).as('ecoFog')])
    .executeTakeFirstOrThrow();
  return { ...lists, 'actimist.binsSizes': actimist, 'ecoFog.binsSizes': ecoFog };
}

const identifiers = ['number', 'parentOrderNumber'];

/** Every key of the input, with as many lines of each list as the orders need. */
export async function orderInputColumns(
  matching: Query<'orders'>,
  context: ReadContext,
): Promise<ExportColumn<Line>[]> {
  const longest = await longestLists(matching, context);
  const keys = Object.keys(flatFields(sheetFields, (list) => longest[list] || (list === 'materialsUsed' ? 0 : 1)));
  let last: { order: Order; cells: Record<string, unknown> } | undefined;
  const cellsOf = (order: Order): Record<string, unknown> => {
    if (last?.order !== order) last = { order, cells: flatValues(heldOf(order).values, { fields: sheetFields }) };
    return last.cells;
  };
  return Object.entries(orderSheet.columns)
    .filter(([key]) => keys.includes(key) && !typeSwitches.includes(key))
    .map(([key, column]) => ({
      header: key,
      type: identifiers.includes(key) ? 'text' : (column.cells ?? (column.wire === 'number' ? 'number' : 'text')),
      entry: {},
      value: ({ order }) => cellOf(key, column, cellsOf(order)[key], order.timezone),
    }));
}
