import * as z from 'zod';
import { PlannerError } from '../../domain/errors.ts';
import { counted } from '../../domain/text.ts';
import type { View } from '../../resources/view.ts';
import { type Manifest, rowsIn } from '../../service/backup/contents.ts';
import type { Context } from '../kit/command.ts';

const schema = z.object({
  file: z.string(),
  createdAt: z.string(),
  plannerVersion: z.string(),
  databaseVersion: z.number(),
  /** The kind of database that it was taken from. */
  dialect: z.string(),
  /** Archived ones included. */
  orders: z.number(),
  rows: z.number(),
});
type Report = z.output<typeof schema>;

export const backupView: View<Report> = { noun: ['backup', 'backups'], schema, columns: [] };

export function reportOf(file: string, manifest: Manifest): Report {
  const { tables, ...about } = manifest;
  const orders = tables.filter(({ name }) => name === 'orders' || name === 'archivedOrders');
  return { file, ...about, orders: rowsIn({ ...manifest, tables: orders }), rows: rowsIn(manifest) };
}

export const contentsOf = ({ orders, rows }: Report): string =>
  `${counted(orders, 'order')}, ${counted(rows, 'row')} in all`;

export function progressOf({ print }: Context, doing: string): (done: number, rows: number) => void {
  return (done, rows) => print.advance(`${doing} ${counted(rows, 'row')}: ${Math.floor((100 * done) / rows)}%`);
}

export function checkUsage(file: string, { globals, io, print }: Context): void {
  if (globals.as) throw new PlannerError('usage', 'A backup is of the whole workspace, so it takes no --as.');
  if (file === '-') {
    throw new PlannerError('usage', 'A backup must be a file, so that it is known to be whole.', {
      hint: 'Name a file in place of "-".',
    });
  }
  if (io.env.PLANNER_URL) print.warn('PLANNER_URL is set, but this command opens a database, and calls no service.');
}
