import { sql } from 'kysely';
import type { Dialect, Reader, Writer } from '../db/database.ts';
import { tableNames } from '../db/format.ts';
import { readLayout } from '../db/layout.ts';

export interface Table {
  name: string;
  /** Without those that the database computes. */
  columns: string[];
  holdsFiles: boolean;
  /** On PostgreSQL, what gives out its ids. */
  sequence: string | null;
}

const columnsOf = {
  sqlite: `select t.name as "table", c.name, lower(c.type) as type, null as sequence
    from sqlite_schema t, pragma_table_info(t.name) c where t.type = 'table' order by c.cid`,
  postgres: `select t.relname as "table", c.attname as name, c.atttypid::regtype::text as type,
      pg_get_serial_sequence(t.oid::regclass::text, c.attname) as sequence
    from pg_class t join pg_attribute c on c.attrelid = t.oid and c.attnum > 0 and not c.attisdropped
    where t.relkind = 'r' and c.attgenerated = ''
      and t.relnamespace = (select oid from pg_namespace where nspname = current_schema())
    order by c.attnum`,
};

/** The tables that hold data, as the database itself lists them. Each comes after those that it refers to. */
export async function readTables(db: Reader, dialect: Dialect): Promise<Table[]> {
  type Column = { table: string; name: string; type: string; sequence: string | null };
  const { rows: columns } = await sql.raw<Column>(columnsOf[dialect]).execute(db);
  const { keys } = await readLayout(db, dialect);
  const unplaced = new Set((await tableNames(db, dialect)).sort());
  const tables: Table[] = [];
  function place(name: string): void {
    if (!unplaced.delete(name)) return;
    const targets = keys.filter(({ table }) => table === name).map(({ target }) => target);
    for (const target of targets.sort()) place(target);
    const own = columns.filter(({ table }) => table === name);
    tables.push({
      name,
      columns: own.map((column) => column.name),
      holdsFiles: own.some(({ type }) => type === 'blob' || type === 'bytea'),
      sequence: own.find(({ sequence }) => sequence)?.sequence ?? null,
    });
  }
  for (const name of unplaced) place(name);
  return tables;
}

/** 0 for a table that gives out no ids, or has given none yet. */
export async function lastGivenId(db: Reader, dialect: Dialect, { name, sequence }: Table): Promise<number> {
  if (dialect === 'postgres' && !sequence) return 0;
  const query = sequence
    ? sql<{ id: number }>`select last_value as id from ${sql.raw(sequence)} where is_called`
    : sql<{ id: number }>`select seq as id from sqlite_sequence where name = ${name}`;
  return (await query.execute(db)).rows[0]?.id ?? 0;
}

export async function continueIds(tx: Writer, dialect: Dialect, table: Table, lastId: number): Promise<void> {
  if (lastId === 0) return;
  if (dialect === 'postgres') return void (await sql`select setval(${table.sequence}, ${lastId})`.execute(tx));
  await sql`delete from sqlite_sequence where name = ${table.name}`.execute(tx);
  await sql`insert into sqlite_sequence (name, seq) values (${table.name}, cast(${lastId} as integer))`.execute(tx);
}
