import { sql } from 'kysely';
import type { Dialect, Writer } from '../db/database.ts';
import { lastIdOf } from './journal/tables.ts';

const rowsPerStatement = 20_000;

/**
 * SQLite's text index writes a segment for each statement, and then spends its time merging them. So new rows stay out
 * of it until the answered function is called, in the same transaction. They must not be changed before that.
 */
export async function deferTextIndex(tx: Writer, dialect: Dialect, table: 'customers'): Promise<() => Promise<void>> {
  if (dialect === 'postgres') return async () => undefined;
  const name = `${table}_added`;
  const triggers = await sql<{ sql: string }>`select sql from sqlite_schema where name = ${name}`.execute(tx);
  const lastOld = await lastIdOf(tx, table);
  await sql`drop trigger ${sql.id(name)}`.execute(tx);

  return async () => {
    const last = await lastIdOf(tx, table);
    for (let done = lastOld; done < last; done += rowsPerStatement) {
      await sql`insert into ${sql.table(`textIndex_${table}`)} (rowid, key)
        select id, char(10) || "searchKey" || char(10, 10) from ${sql.table(table)}
        where id > ${done} and id <= ${done + rowsPerStatement}`.execute(tx);
    }
    for (const trigger of triggers.rows) await sql.raw(trigger.sql).execute(tx);
  };
}
