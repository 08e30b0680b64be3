import { sql } from 'kysely';
import { isAmong } from '../db/conditions.ts';
import type { Writer } from '../db/database.ts';
import { inBatches } from '../db/values.ts';
import type { WriteContext } from '../handlers.ts';
import { readLayout } from '../imports/journal/tables.ts';

/** Few enough that SQLite, which works on the service's own thread, is soon done with them. */
const ordersPerStatement = 250;

/** The ids in the order in which their rows are stored, a few at a time, while the caller is told how far it is. */
export function* inSteps(step: string, ids: number[], { notify }: WriteContext): Iterable<number[]> {
  const started = Date.now();
  let rows = 0;
  for (const batch of inBatches(
    ids.toSorted((a, b) => a - b),
    ordersPerStatement,
  )) {
    // Over HTTP, the first notice is also what keeps the client from giving up.
    notify?.({ kind: 'progress', progress: { step, rows, total: ids.length, seconds: (Date.now() - started) / 1000 } });
    yield batch;
    rows += batch.length;
  }
}

interface Mover {
  toArchive(ids: number[], archiveId: number): Promise<void>;
  toLive(ids: number[]): Promise<void>;
}

/** Moves whole rows within the database, whatever columns an order has. */
export async function moverOf(tx: Writer, { dialect }: WriteContext): Promise<Mover> {
  const names = (await readLayout(tx, dialect)).columns.get('orders') ?? [];
  const columns = sql.raw(names.map((name) => `"${name}"`).join(', '));
  return {
    async toArchive(ids, archiveId) {
      const these = sql`from orders where ${isAmong('id', ids)}`;
      await sql`insert into "archivedOrders" ("archiveId", ${columns})
        select cast(${archiveId} as integer), ${columns} ${these}`.execute(tx);
      await sql`delete ${these}`.execute(tx);
    },
    async toLive(ids) {
      const these = sql`from "archivedOrders" where ${isAmong('id', ids)}`;
      await sql`insert into orders (${columns}) select ${columns} ${these}`.execute(tx);
      await sql`delete ${these}`.execute(tx);
    },
  };
}
