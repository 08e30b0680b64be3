import { sql } from 'kysely';
import { groupRows } from '../../domain/imports/decision.ts';
import type { Dialect, Reader } from './database.ts';

/** `table.column` holds a value of `target.key`. */
export interface ForeignKey {
  table: string;
  column: string;
  target: string;
  key: string;
}

/**
 * The tables as the journal sees them, read from the database so that a new one is followed without being named.
 * A record has an `id` and a `version`. A part has no `id`, and its first column is the id of the record that owns it.
 */
export interface Layout {
  columns: ReadonlyMap<string, string[]>;
  records: string[];
  parts: ForeignKey[];
  keys: ForeignKey[];
}

const catalogues = {
  sqlite: {
    columns: `select t.name as "table", c.name as "column" from sqlite_schema t, pragma_table_info(t.name) c
      where t.type = 'table' order by t.name, c.cid`,
    keys: `select t.name as "table", k."from" as "column", k."table" as target, k."to" as key
      from sqlite_schema t, pragma_foreign_key_list(t.name) k where t.type = 'table'`,
  },
  postgres: {
    columns: `select t.relname as "table", c.attname as "column"
      from pg_class t join pg_attribute c on c.attrelid = t.oid and c.attnum > 0 and not c.attisdropped
      where t.relkind = 'r' and t.relnamespace = (select oid from pg_namespace where nspname = current_schema())
      order by t.relname, c.attnum`,
    keys: `select t.relname as "table", c.attname as "column", target.relname as target, key.attname as key
      from pg_constraint k
      join pg_class t on t.oid = k.conrelid join pg_attribute c on c.attrelid = t.oid and c.attnum = k.conkey[1]
      join pg_class target on target.oid = k.confrelid
      join pg_attribute key on key.attrelid = target.oid and key.attnum = k.confkey[1]
      where k.contype = 'f' and k.connamespace = (select oid from pg_namespace where nspname = current_schema())`,
  },
};

export async function readLayout(db: Reader, dialect: Dialect): Promise<Layout> {
  const all = await sql.raw<{ table: string; column: string }>(catalogues[dialect].columns).execute(db);
  const { rows: keys } = await sql.raw<ForeignKey>(catalogues[dialect].keys).execute(db);
  const tables = [...groupRows(all.rows, ({ table }) => table).groups];
  const columns = new Map(tables.map(([table, own]) => [table, own.map(({ column }) => column)]));
  const has = (table: string, column: string): boolean => columns.get(table)?.includes(column) ?? false;
  return {
    columns,
    records: [...columns.keys()].filter((table) => has(table, 'id') && has(table, 'version')),
    parts: keys.filter(
      ({ table, column }) => !has(table, 'id') && columns.get(table)?.[0] === column && column.endsWith('Id'),
    ),
    keys,
  };
}

export async function lastIdOf(db: Reader, table: string): Promise<number> {
  const { rows } = await sql<{ id: number | null }>`select max(id) as id from ${sql.table(table)}`.execute(db);
  return rows[0]?.id ?? 0;
}
