import type { Schema } from '../../migration.ts';
import { blanks, groupColumns, providerShelfColumns, roomShelfColumns, shelfColumns } from './order-groups.ts';

/** The order of the list. */
const appointment = `(coalesce("applicationAt", ''))`;

/** How many of a million orders share one value of a column, roughly. The rest are taken to have a handful. */
const sharing: Record<string, number> = {
  id: 1,
  number: 1,
  season: 500_000,
  region: 500_000,
  type: 140_000,
  status: 120_000,
  providerId: 20_000,
  roomKey: 20_000,
  accountManagerId: 10_000,
  applicatorId: 300,
  validatorId: 300,
  applicationDay: 3000,
  validationDay: 3000,
  completedDay: 3000,
};

const parties = ['soldToId', 'shipToId'];
/** With these and its group's columns, an index alone tells whether an order passes. The row is wide and slow to reach. */
const own = ['id', 'number', appointment, 'applicationDay', 'completedDay', ...parties];
const commonest = [...groupColumns.filter((column) => column !== 'timezone'), ...own];
const planning = ['providerId', 'region', 'status', 'countryCode'];
const grouped = (first: string): string[] =>
  [first, ...groupColumns].map((column) => (column in blanks ? `(coalesce("${column}", ${blanks[column]}))` : column));

/** The first keys order an index. A repeated key is left out. */
const indexes: Record<string, { keys: string[]; given?: string }> = {
  date: { keys: [...shelfColumns, appointment, ...own, ...groupColumns] },
  number: { keys: [...shelfColumns, 'number', ...own, ...groupColumns] },
  providerByDate: { keys: [...providerShelfColumns, appointment, 'id', 'number'] },
  roomKey: { keys: ['roomKey', ...roomShelfColumns, appointment, ...own, ...groupColumns], given: 'roomKey' },
  // A whole group is found whichever column is first. Other queries look for a provider's orders, or for a status.
  groupByDate: { keys: [...grouped('providerId'), appointment, ...own] },
  groupByNumber: { keys: [...grouped('status'), 'number', ...own] },

  dayByDate: { keys: ['applicationDay', appointment] },
  dayByNumber: { keys: ['applicationDay', 'number', ...planning] },
  completedByDate: { keys: ['completedDay', appointment], given: 'completedDay' },
  completedByNumber: { keys: ['completedDay', 'number'], given: 'completedDay' },
  planned: { keys: ['providerId', 'applicationDay', ...planning] },
  validationDay: { keys: ['validationDay', ...planning], given: 'validationDay' },

  ...Object.fromEntries(parties.map((column) => [column, { keys: [column, ...commonest] }])),
  ...Object.fromEntries(
    ['applicatorId', 'validatorId'].map((column) => [
      column,
      { keys: [column, appointment, 'id', 'number', 'season', ...planning, 'applicationDay'], given: column },
    ]),
  ),
  ...Object.fromEntries(
    ['roomId', 'accountManagerId', 'parentOrderNumber', 'externalId'].map((column) => [
      column,
      { keys: [column], given: column },
    ]),
  ),
};

export async function orderIndexes({ dialect, createIndex, run }: Schema): Promise<void> {
  // PostgreSQL answers from an index alone only if it also holds the columns that its expressions are made of.
  const sourcesOf = (keys: string[]): string[] =>
    dialect === 'postgres' ? keys.flatMap((key) => /"(\w+)"/.exec(key)?.[1] ?? []) : [];
  const statistics: string[] = [];
  for (const [name, { keys, given }] of Object.entries(indexes)) {
    const distinct = [...new Set([...keys, ...sourcesOf(keys)])];
    await createIndex('orders', name, distinct, { where: given && `"${given}" is not null` });
    statistics.push(`('orders', 'orders_${name}', '${rowsSharing(distinct).join(' ')}')`);
  }
  if (dialect !== 'sqlite') return;

  // SQLite gathers no statistics by itself, and without them takes a season to be as rare as a customer.
  // Fixed ones give the same plans at every size.
  await run('analyze sqlite_schema');
  await run(`insert into sqlite_stat1 (tbl, idx, stat) values ${statistics.join(', ')}`);
  await run('analyze sqlite_schema');
}

/** Of a million orders: all of them, those that share the first key, those that share the first two, and so on. */
function rowsSharing(keys: string[]): number[] {
  const orders = 1_000_000;
  let rows = orders;
  const counts = [rows];
  for (const key of keys) {
    rows = Math.ceil((rows * (sharing[key] ?? 5)) / orders);
    counts.push(rows);
  }
  return counts;
}
