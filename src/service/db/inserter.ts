import type { CompiledQuery, Insertable } from 'kysely';
import type { Writer } from './database.ts';
import type { Tables } from './tables.ts';
import { inBatches } from './values.ts';

const rowsPerStatement = 100;

/**
 * Inserts a great many rows that all have the same keys, and only plain values. Building a statement takes about as
 * long as running it, so one is built and run again and again.
 */
export function inserter<Table extends keyof Tables>(
  tx: Writer,
  table: Table,
): (rows: Insertable<Tables[Table]>[]) => Promise<void> {
  let full: { query: CompiledQuery; keys: string[] } | undefined;
  return async (rows) => {
    for (const batch of inBatches(rows, rowsPerStatement)) {
      if (batch.length < rowsPerStatement) {
        await tx.insertInto(table).values(batch).execute();
        continue;
      }
      full ??= { query: tx.insertInto(table).values(batch).compile(), keys: keysOf(batch[0] ?? {}) };
      const parameters: unknown[] = [];
      for (const row of batch) for (const key of full.keys) parameters.push(Reflect.get(row, key));
      await tx.getExecutor().executeQuery({ ...full.query, parameters });
    }
  };
}

/** A statement leaves out the columns whose value is `undefined`. */
const keysOf = (row: object): string[] => Object.keys(row).filter((key) => Reflect.get(row, key) !== undefined);
