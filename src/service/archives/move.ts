import { type RawBuilder, sql } from 'kysely';
import type { Notify } from '../../api/notices.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { countOf, isAmong } from '../db/conditions.ts';
import { readLayout } from '../db/layout.ts';
import { archivedOrdersIn, ordersIn } from '../db/scoped.ts';
import type { ReadContext, WriteContext } from '../handlers.ts';
import { inSteps } from '../progress.ts';
import type { EditContext } from '../records/kind.ts';
import { idsOf } from '../references.ts';
import { withoutOrderIndexes } from './indexes.ts';

/** What creating and restoring need, in a request or in a thread. */
export type MoveContext = ReadContext & Pick<WriteContext, 'write' | 'dryRun' | 'notify'>;
type Moving = EditContext & { notify?: Notify };

/** Read from the database, so that a row moves whole whatever columns an order has. */
async function orderColumns({ db, dialect }: Moving): Promise<RawBuilder<unknown>> {
  const names = (await readLayout(db, dialect)).columns.get('orders') ?? [];
  return sql.raw(names.map((name) => `"${name}"`).join(', '));
}

export async function moveToArchive(ids: number[], archiveId: number, context: Moving): Promise<void> {
  const { db: tx, notify } = context;
  const columns = await orderColumns(context);
  for (const batch of inSteps('Copying to the archive', ids, notify)) {
    await sql`insert into "archivedOrders" ("archiveId", ${columns})
      select cast(${archiveId} as integer), ${columns} from orders where ${isAmong('id', batch)}`.execute(tx);
  }
  // Until autovacuum comes by, PostgreSQL would take these for a handful, and join them row by row.
  if (context.dialect === 'postgres') await sql`analyze "archivedOrders", "archivedRecords"`.execute(tx);

  async function remove(inOrder: number[]): Promise<void> {
    for (const batch of inSteps('Clearing the live lists', inOrder, notify)) {
      await sql`delete from orders where ${isAmong('id', batch)}`.execute(tx);
    }
  }
  const takesMost = context.dialect === 'sqlite' && 2 * ids.length > (await countOf(ordersIn(tx, wholeCompany)));
  if (takesMost) return withoutOrderIndexes(tx, () => remove(ids));
  // Most indexes of live orders run by date. In that order, each of their pages is changed once.
  const copied = archivedOrdersIn(tx, wholeCompany).select('id').where('archiveId', '=', archiveId);
  await remove(idsOf(await copied.orderBy('applicationAt').orderBy('id').execute()));
}

export async function moveToLive(ids: number[], context: Moving): Promise<void> {
  const { db: tx, notify } = context;
  const columns = await orderColumns(context);
  for (const batch of inSteps('Restoring', ids, notify)) {
    const these = sql`from "archivedOrders" where ${isAmong('id', batch)}`;
    await sql`insert into orders (${columns}) select ${columns} ${these}`.execute(tx);
    await sql`delete ${these}`.execute(tx);
  }
}
