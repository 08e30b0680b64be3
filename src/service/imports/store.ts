import { type Insertable, sql } from 'kysely';
import { PlannerError } from '../../domain/errors.ts';
import type { Stored } from '../../domain/imports/decision.ts';
import type { Writer } from '../db/database.ts';
import { inserter } from '../db/inserter.ts';
import type { Tables } from '../db/tables.ts';

type VersionedTable = 'providers' | 'customers' | 'rooms';

/** A row with the `id` and `version` that it was read with, or without them when it is new. */
export type RowToStore<Table extends VersionedTable> = Insertable<Tables[Table]> & Partial<Stored>;

/** Inserts or updates a batch of rows that all have the same keys, many to a statement. */
export async function storeRows<Table extends VersionedTable>(
  tx: Writer,
  table: Table,
  rows: RowToStore<Table>[],
  insertNew = inserter(tx, table),
): Promise<void> {
  const into = tx.insertInto<VersionedTable>(table);
  const all = rows as RowToStore<VersionedTable>[];
  const updated = all.filter(({ id }) => id !== undefined);
  await insertNew(rows.filter(({ id }) => id === undefined));
  if (!updated[0]) return;

  // An upsert is the one update of many different rows that both databases write alike.
  const assignments = Object.keys(updated[0])
    .filter((column) => column !== 'id')
    .map((column) => [column, column === 'version' ? sql`excluded.version + 1` : sql.ref(`excluded.${column}`)]);
  const written = await into
    .values(updated)
    .onConflict((conflict) =>
      conflict
        .column('id')
        .doUpdateSet(Object.fromEntries(assignments))
        .where(sql<boolean>`${sql.table(table)}.version = excluded.version`),
    )
    .returning('id')
    .execute();
  if (written.length < updated.length) {
    throw new PlannerError('conflict', `Someone changed ${table} while the import ran, so nothing was written.`, {
      hint: 'Run the import again.',
    });
  }
}
