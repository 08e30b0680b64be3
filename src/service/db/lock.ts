import { sql } from 'kysely';
import type { Dialect, Reader, Writer } from './database.ts';

/** Any number may share a lock. They wait for whoever has taken it, and whoever takes it waits for them. */
export async function shareLock(tx: Reader, dialect: Dialect, name: string): Promise<void> {
  if (dialect === 'postgres')
    await sql`select pg_advisory_xact_lock_shared(hashtext(current_schema() || ${name}))`.execute(tx);
}

/** Until this transaction ends, others that take the same lock wait. On SQLite every write already does. */
export async function takeLock(tx: Writer, dialect: Dialect, name: string): Promise<void> {
  if (dialect === 'postgres')
    await sql`select pg_advisory_xact_lock(hashtext(current_schema() || ${name}))`.execute(tx);
}
