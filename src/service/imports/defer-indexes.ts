import { sql } from 'kysely';
import type { Dialect, Writer } from '../db/database.ts';
import { lastIdOf } from '../db/layout.ts';

const rowsPerStatement = 20_000;

/**
 * SQLite fills an index several times faster at the end than row by row. So new rows stay out of the text index, and
 * when they will outnumber the old ones, the indexes that only sort are made anew. Call the answered function in the
 * same transaction, and change no new row before that.
 */
export async function deferIndexes(
  tx: Writer,
  dialect: Dialect,
  table: 'customers',
  { mostlyNew }: { mostlyNew: boolean },
): Promise<() => Promise<void>> {
  if (dialect === 'postgres') return async () => undefined;
  const { rows } = await sql<{ type: string; name: string; sql: string }>`
    select type, name, sql from sqlite_schema
    where tbl_name = ${table} and (name = ${`${table}_added`} or sql like 'create index %')`.execute(tx);
  const deferred = rows.filter(({ type }) => mostlyNew || type === 'trigger');
  const lastOld = await lastIdOf(tx, table);
  for (const { type, name } of deferred) await sql`drop ${sql.raw(type)} ${sql.id(name)}`.execute(tx);

  return async () => {
    const last = await lastIdOf(tx, table);
    for (let done = lastOld; done < last; done += rowsPerStatement) {
      await sql`insert into ${sql.table(`textIndex_${table}`)} (rowid, key)
        select id, char(10) || "searchKey" || char(10, 10) from ${sql.table(table)}
        where id > ${done} and id <= ${done + rowsPerStatement}`.execute(tx);
    }
    for (const each of deferred) await sql.raw(each.sql).execute(tx);
  };
}
