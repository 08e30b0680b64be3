import { sql } from 'kysely';
import type { Dialect, Writer } from '../db/database.ts';

const ownSchema = '(select oid from pg_namespace where nspname = current_schema())';
/** Each new order is looked up in it. */
const neededByTriggers = "'orderGroups_all'";

/** Each row holds a statement that drops something, and the one that makes it again. */
const slowParts = {
  // Dropping an index drops its fixed statistics too.
  sqlite: `select format('drop index "%w"', name) as "drop", sql as make
      from sqlite_schema where type = 'index' and sql like 'create index %' and name <> ${neededByTriggers}
    union all select null, format('insert into sqlite_stat1 values (%Q, %Q, %Q)', tbl, idx, stat)
      from sqlite_stat1 join sqlite_schema on name = idx and sql like 'create index %' and name <> ${neededByTriggers}`,
  postgres: `select format('drop index %s', indexrelid::regclass) as "drop", pg_get_indexdef(indexrelid) as make
      from pg_index join pg_class on oid = indrelid where relnamespace = ${ownSchema} and not indisunique
        and indexrelid <> quote_ident(${neededByTriggers})::regclass
    union all select format('alter table %s drop constraint %I', conrelid::regclass, conname),
        format('alter table %s add constraint %I %s', conrelid::regclass, conname, pg_get_constraintdef(oid))
      from pg_constraint where connamespace = ${ownSchema} and contype = 'f'`,
};

/** Runs `fill` without the indexes that only speed up reading, and checks references at the end, which is much quicker. */
export async function indexingAfter(tx: Writer, dialect: Dialect, fill: () => Promise<void>): Promise<void> {
  const { rows } = await sql.raw<{ drop: string | null; make: string }>(slowParts[dialect]).execute(tx);
  if (dialect === 'sqlite') await sql`pragma defer_foreign_keys = on`.execute(tx);
  for (const { drop } of rows) if (drop) await sql.raw(drop).execute(tx);
  await fill();
  for (const { make } of rows) await sql.raw(make).execute(tx);
}
