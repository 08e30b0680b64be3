import type { Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { csvChunks } from './text/write.ts';
import { writeXlsx } from './xlsx/write.ts';

export type SheetFormat = 'xlsx' | 'csv';

export interface SheetColumn {
  header: string;
  /** Without one, each value keeps its own type. A `number` column also takes decimal text. */
  type?: 'text' | 'number' | 'date' | 'datetime';
  width?: number;
  /** People will type into it: in xlsx its empty cells have its type too, and offer these choices. */
  entry?: { choices?: readonly string[] };
}

/** A date is `YYYY-MM-DD`. A datetime is ISO text whose wall-clock part is written as is: any offset is ignored. */
export type SheetValue = string | number | boolean | null | undefined;

export interface SheetContent {
  name: string;
  columns: SheetColumn[];
  /** In batches. */
  rows: AsyncIterable<SheetValue[][]>;
}

/** Writes the sheet and ends `out`. On failure `out` is destroyed, so that half a file never looks whole. */
export function writeSheet(out: Writable, sheet: SheetContent & { format: SheetFormat }): Promise<void> {
  return sheet.format === 'csv' ? pipeline(csvChunks(sheet), out) : writeXlsx(out, sheet);
}
