import { parse } from 'csv-parse/sync';
import { bytesOf } from '../support/company.ts';

/** The rows of a CSV export, by header. */
export async function csvRows(call) {
  return parse(await bytesOf(await call), { columns: true, bom: true });
}

export const cellsOf = (rows, ...headers) => rows.map((row) => headers.map((header) => row[header]));
