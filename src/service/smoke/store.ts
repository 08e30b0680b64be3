import type { HistoryEntry } from '../../api/history.ts';
import { smokeId, smokeOrdersKept } from '../../domain/smoke.ts';
import type { Reader, Writer } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';

export interface Kept {
  row: Row<'orders'>;
  history: HistoryEntry[];
}

/** No real order has such an id, or a number below zero. */
export const identityOf = (serial: number): { id: number; number: number } => ({
  id: smokeId + serial,
  number: -serial,
});

function keptOf({ id, content, history }: Row<'smokeOrders'>): Kept {
  return { row: { ...fromJson<Row<'orders'>>(content), ...identityOf(id) }, history: fromJson(history) };
}

const columnsOf = ({ row, history }: Kept): Omit<Row<'smokeOrders'>, 'id'> => ({
  content: JSON.stringify(row),
  history: JSON.stringify(history),
});

export async function everyKept(db: Reader): Promise<Kept[]> {
  return (await db.selectFrom('smokeOrders').selectAll().orderBy('id').execute()).map(keptOf);
}

/** Reads one, and keeps other writers from it until the transaction ends. */
export async function holdKept(tx: Writer, orderId: number): Promise<Kept | undefined> {
  const held = await tx
    .updateTable('smokeOrders')
    .set((row) => ({ history: row.ref('history') }))
    .where('id', '=', orderId - smokeId)
    .returningAll()
    .executeTakeFirst();
  return held && keptOf(held);
}

/** Answers its serial. */
export async function keepNew(tx: Writer, order: Kept): Promise<number> {
  const { id } = await tx.insertInto('smokeOrders').values(columnsOf(order)).returning('id').executeTakeFirstOrThrow();
  await tx
    .deleteFrom('smokeOrders')
    .where('id', '<=', id - smokeOrdersKept)
    .execute();
  return id;
}

export async function keepChanged(tx: Writer, order: Kept): Promise<void> {
  await tx
    .updateTable('smokeOrders')
    .set(columnsOf(order))
    .where('id', '=', order.row.id - smokeId)
    .execute();
}
