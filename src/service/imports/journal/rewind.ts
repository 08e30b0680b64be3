import { type RawBuilder, sql } from 'kysely';
import { allOf, equals, isAmong, someOf } from '../../db/conditions.ts';
import type { Reader, Writer } from '../../db/database.ts';
import type { ForeignKey, Layout } from '../../db/layout.ts';
import type { Row } from '../../db/tables.ts';
import { fromJson } from '../../db/values.ts';
import { type Obstacles, pluralOf } from './obstacles.ts';
import { createdBy } from './since.ts';

type Entry = Row<'importJournal'>;
type Values = Record<string, string | number | null>;

/** Small enough for one statement of the widest table. */
const stretchSize = 250;

/** An order's history is no use of the order, and goes with it. */
const orderHistory: ForeignKey = { table: 'orderHistory', column: 'orderId', target: 'orders', key: 'id' };
/** References that the database does not know of. */
const looseKeys: ForeignKey[] = [
  { table: 'orders', column: 'parentOrderNumber', target: 'orders', key: 'number' },
  { table: 'archivedOrders', column: 'parentOrderNumber', target: 'orders', key: 'number' },
  { table: 'orderFiles', column: 'orderId', target: 'orders', key: 'id' },
];

/** Takes back the journal's entries, last first, and answers how many created records it removed. */
export async function rewind(tx: Writer, importId: number, layout: Layout, obstacles: Obstacles): Promise<number> {
  for (const { table, column, target } of [...layout.parts, orderHistory]) {
    await sql`delete from ${sql.table(table)} where ${sql.id(column)} in (
      select t.id from ${createdBy(importId, target)})`.execute(tx);
  }

  let removed = 0;
  for await (const stretch of stretchesOf(tx, importId)) {
    const [{ tableName: table, action }] = stretch;
    const rows = stretch.map(({ content }) => fromJson<Values>(content ?? '{}'));
    if (action === 'create') removed += await removeCreated(tx, table, stretch, layout, obstacles);
    else if (action === 'update') await restoreValues(tx, table, stretch);
    else if (action === 'link') await removeParts(tx, table, rows);
    else await insertion(table, rows).execute(tx);
  }
  return removed;
}

/** Neighbouring entries that one statement can take back: of one table and action, and no record updated twice. */
async function* stretchesOf(db: Reader, importId: number): AsyncIterable<[Entry, ...Entry[]]> {
  const newestFirst = db.selectFrom('importJournal').selectAll().where('importId', '=', importId).orderBy('id', 'desc');
  let page = await newestFirst.limit(stretchSize).execute();
  for (let [first, ...rest] = page; first; [first, ...rest] = page) {
    let stretch: [Entry, ...Entry[]] = [first];
    for (const entry of rest) {
      const isAlike = entry.tableName === stretch[0].tableName && entry.action === stretch[0].action;
      const repeats = entry.action === 'update' && stretch.some(({ recordId }) => recordId === entry.recordId);
      if (isAlike && !repeats) stretch.push(entry);
      else {
        yield stretch;
        stretch = [entry];
      }
    }
    yield stretch;
    page = await newestFirst
      .where('id', '<', (rest.at(-1) ?? first).id)
      .limit(stretchSize)
      .execute();
  }
}

/** By now, whatever the import made later is gone, so anything that still refers to these records is someone else's. */
async function removeCreated(
  tx: Writer,
  table: string,
  ranges: Entry[],
  { keys }: Layout,
  obstacles: Obstacles,
): Promise<number> {
  const isCreated = (id: string) =>
    someOf(...ranges.map(({ recordId, lastId }) => sql<boolean>`${sql.ref(id)} between ${recordId} and ${lastId}`));
  const unused = [];
  for (const { table: user, column, key } of [...keys, ...looseKeys].filter(({ target }) => target === table)) {
    const used = sql`select t.id from ${sql.table(table)} as t
      join ${sql.table(user)} as u on u.${sql.id(column)} = t.${sql.id(key)}
      where ${allOf(isCreated('t.id'), user === table && sql`not ${isCreated('u.id')}`)}`;
    if (await obstacles.add(table, used, `It is used by ${pluralOf(user)}.`)) {
      unused.push(sql<boolean>`id not in (${used})`);
    }
  }
  const removal = sql`delete from ${sql.table(table)} where ${allOf(isCreated('id'), ...unused)}`;
  return Number((await removal.execute(tx)).numAffectedRows);
}

/** An upsert is the one update of many different rows that both databases write alike, and in the order given. */
async function restoreValues(tx: Writer, table: string, entries: Entry[]): Promise<void> {
  const ids = entries.map(({ recordId }) => recordId);
  const current = await sql<Values>`select * from ${sql.table(table)} where ${isAmong('id', ids)}`.execute(tx);
  const byId = new Map(current.rows.map((row) => [row.id, row]));
  const columns = new Set<string>();
  const rows = entries.flatMap(({ recordId, content }): Values[] => {
    const { version: _, ...old } = fromJson<Values>(content ?? '{}');
    for (const column of Object.keys(old)) columns.add(column);
    return byId.has(recordId) ? [{ ...byId.get(recordId), ...old }] : [];
  });
  if (rows.length === 0 || columns.size === 0) return;
  const assignments = sql.join([...columns].map((column) => sql`${sql.id(column)} = excluded.${sql.id(column)}`));
  await sql`${insertion(table, rows)} on conflict (id) do update set ${assignments}`.execute(tx);
}

async function removeParts(tx: Writer, table: string, rows: Values[]): Promise<void> {
  const isSame = (row: Values) =>
    allOf(...Object.entries(row).map(([key, value]) => equals(key, value) || sql<boolean>`${sql.id(key)} is null`));
  await sql`delete from ${sql.table(table)} where ${someOf(...rows.map(isSame))}`.execute(tx);
}

function insertion(table: string, rows: Values[]): RawBuilder<unknown> {
  const columns = Object.keys(rows[0] ?? {});
  const values = rows.map((row) => sql`(${sql.join(columns.map((column) => row[column]))})`);
  return sql`insert into ${sql.table(table)} (${sql.join(columns.map((column) => sql.id(column)))})
    values ${sql.join(values)}`;
}
