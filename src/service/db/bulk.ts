import { sql } from 'kysely';
import type { Dialect, Writer } from './database.ts';
import { readLayout } from './layout.ts';

/** Something of a table that works row by row, with the statements that take it away and bring it back. */
interface Part {
  table: string;
  off: string | null;
  on: string;
  /** What a trigger does. */
  body: string | null;
}

const ownTables =
  'pg_class t on t.relnamespace = (select oid from pg_namespace where nspname = current_schema()) and t.oid';

const partsOf = {
  // Dropping an index drops its fixed statistics too.
  sqlite: `select tbl_name as "table", format('drop %s "%w"', type, name) as off, sql as "on",
      iif(type = 'trigger', sql, null) as body
      from sqlite_schema where type = 'trigger' or sql like 'create index %'
    union all select tbl, null, format('insert into sqlite_stat1 values (%Q, %Q, %Q)', tbl, idx, stat), null
      from sqlite_stat1 join sqlite_schema on name = idx and sql like 'create index %'`,
  postgres: `select t.relname as "table", format('drop index %s', indexrelid::regclass) as off,
      pg_get_indexdef(indexrelid) as "on", null as body
      from pg_index join ${ownTables} = indrelid where not indisunique
    union all select t.relname, format('alter table %I drop constraint %I', t.relname, conname),
      format('alter table %I add constraint %I %s', t.relname, conname, pg_get_constraintdef(k.oid)), null
      from pg_constraint k join ${ownTables} = conrelid where contype = 'f'
    union all select t.relname, format('alter table %I disable trigger %I', t.relname, tgname),
      format('alter table %I enable trigger %I', t.relname, tgname), prosrc
      from pg_trigger join ${ownTables} = tgrelid join pg_proc p on p.oid = tgfoid where not tgisinternal`,
};

/**
 * Runs `fill`, which writes every row of `tables`. Their indexes are made and their references checked at the end,
 * which is much quicker. A trigger runs only if it fills some other table, as those of SQLite's text index do.
 */
export async function inBulk(tx: Writer, dialect: Dialect, tables: string[], fill: () => Promise<void>): Promise<void> {
  const others = [...(await readLayout(tx, dialect)).columns.keys()].filter((name) => !tables.includes(name));
  const { rows } = await sql.raw<Part>(partsOf[dialect]).execute(tx);
  const parts = rows.filter(
    ({ table, body }) => tables.includes(table) && !others.some((name) => body?.includes(name)),
  );
  if (dialect === 'sqlite') await sql`pragma defer_foreign_keys = on`.execute(tx);
  for (const { off } of parts) if (off) await sql.raw(off).execute(tx);
  await fill();
  for (const { on } of parts) await sql.raw(on).execute(tx);
}
