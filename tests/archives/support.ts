import { sql } from 'kysely';
import { alter, anOrder } from '../support/company.ts';

/** Creates an order and gives it a status directly. */
export async function finished({ api, database }, input = {}, status = 6) {
  const { id } = await api.orders.create({ ...anOrder, ...input });
  await alter(database, 'orders', id, { status });
  return api.orders.get({ id });
}

export const archive = (api, more = {}, options = {}) =>
  api.archives.create({ archiveName: 'old', providers: '4101', ...more }, options);

export const numbersOf = ({ content }) => content.map(({ number }) => number);

export const liveNumbers = async (api) =>
  numbersOf(await api.orders.page({ region: 'all', season: 'all', sort: { field: 'number' }, pageSize: 1000 }));

/** Every row of the tables that an archive touches. */
export async function storedRows({ read }) {
  const tables = ['orders', 'orderHistory', 'orderFiles', 'archives', 'archivedOrders', 'archivedRecords'];
  const rows = tables.map(
    async (table) => (await sql`select * from ${sql.table(table)} order by id`.execute(read)).rows,
  );
  return Object.fromEntries((await Promise.all(rows)).map((each, index) => [tables[index], each]));
}
