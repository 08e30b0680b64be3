import type { Schema } from '../../migration.ts';
import { integer, text } from './columns.ts';

/** The columns of an order that have few values. The orders that agree in all of them are a group. */
const columns = {
  season: text,
  region: integer,
  status: integer,
  providerId: integer,
  type: text,
  cropId: 'integer',
  switches: text,
  accountManagerId: 'integer',
  specialProcess: 'text',
  emailSent: integer,
  countryCode: text,
  timezone: text,
};
export const groupColumns = Object.keys(columns);

/** The groups that agree in these are a shelf. They are what tells most about where in a sort an order lies. */
export const shelfColumns = ['season', 'region', 'status'] as const;
export const providerShelfColumns = ['providerId', ...shelfColumns];
/** The orders of one room name are shelved by country too, since each country has its own names. */
export const roomShelfColumns = [...shelfColumns, 'countryCode'];

/** What stands for null in an index of orders, so that a group's orders can be asked for with `=`. */
export const blanks: Record<string, string> = { cropId: '0', accountManagerId: '0', specialProcess: "''" };

/**
 * Lists every group that an order has ever been in. It has no unique key, so that no write waits for another that
 * is adding the same group: readers drop the repeats.
 */
export async function orderGroups({ dialect, createTable, createIndex, run }: Schema): Promise<void> {
  await createTable('orderGroups', columns);
  await createIndex('orderGroups', 'all', groupColumns);

  const names = groupColumns.map((name) => `"${name}"`);
  const isSame = (name: string): string =>
    name in blanks ? `"${name}" is not distinct from new."${name}"` : `"${name}" = new."${name}"`;
  const note = `
    insert into "orderGroups" (${names.join(', ')}) select ${names.map((name) => `new.${name}`).join(', ')}
    where not exists (select 1 from "orderGroups" where ${groupColumns.map(isSame).join(' and ')});`;
  if (dialect === 'postgres') {
    // A plan that was made while the table was empty would read all of it for each order of a long write.
    await run(`
      create or replace function note_order_group() returns trigger language plpgsql set enable_seqscan = off
      as $$ begin ${note} return null; end $$`);
  }
  const action = dialect === 'postgres' ? 'execute function note_order_group()' : `begin ${note} end`;
  for (const table of ['orders', 'archivedOrders']) {
    for (const [name, event] of Object.entries({ grouped: 'insert', regrouped: `update of ${names.join(', ')}` }))
      await run(`create trigger "${table}_${name}" after ${event} on "${table}" for each row ${action}`);
  }
}
