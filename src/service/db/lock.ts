import { sql } from 'kysely';
import type { Dialect, Writer } from './database.ts';

/** Until this transaction ends, others that take the same lock wait. On SQLite every write already does. */
export async function takeLock(tx: Writer, dialect: Dialect, name: string): Promise<void> {
  if (dialect === 'postgres')
    await sql`select pg_advisory_xact_lock(hashtext(current_schema() || ${name}))`.execute(tx);
}
