import { sql } from 'kysely';
import type { Writer } from '../db/database.ts';

/**
 * Runs `work` on SQLite without the indexes of live orders, and then makes them anew. When most orders leave, that is
 * several times quicker than taking each out of every index. The unique ones stay.
 */
export async function withoutOrderIndexes(tx: Writer, work: () => Promise<void>): Promise<void> {
  // An index takes its statistics with it.
  const { rows } = await sql<{ name: string; sql: string; stat: string | null }>`
    select name, sql, stat from sqlite_schema left join sqlite_stat1 on idx = name
    where tbl_name = 'orders' and sql like 'create index %' order by sqlite_schema.rowid`.execute(tx);
  for (const { name } of rows) await sql`drop index ${sql.id(name)}`.execute(tx);
  await work();
  for (const { name, sql: creation, stat } of rows) {
    await sql.raw(creation).execute(tx);
    if (stat) await sql`insert into sqlite_stat1 (tbl, idx, stat) values ('orders', ${name}, ${stat})`.execute(tx);
  }
  await sql`analyze sqlite_schema`.execute(tx);
}
