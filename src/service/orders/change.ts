import type { Updateable } from 'kysely';
import type { Order, SavedOrder } from '../../api/order.ts';
import type { Scope } from '../../domain/access/scope.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { FieldChange } from '../../domain/fields.ts';
import { staleOrderMessage } from '../../domain/orders/transitions.ts';
import type { Reader, Writer } from '../db/database.ts';
import type { Row, Tables } from '../db/tables.ts';
import type { WriteContext } from '../handlers.ts';
import { orderChanges } from './field-changes.ts';
import { recordEvents } from './history.ts';
import { orderRow, presentOrders } from './present.ts';

/** What the caller read of an order. */
export interface Guard {
  id: number;
  version?: number;
  status?: number;
}

function stale({ number }: Row<'orders'>): PlannerError {
  return new PlannerError('conflict', staleOrderMessage, {
    hint: `Someone else changed order ${number}. Read it again.`,
  });
}

/** An order that is about to be changed, if it is still what the caller read. */
export async function guardedRow(db: Reader, scope: Scope, { id, version, status }: Guard): Promise<Row<'orders'>> {
  const row = await orderRow(db, scope, id);
  if ((version ?? row.version) !== row.version || (status ?? row.status) !== row.status) throw stale(row);
  return row;
}

export interface Change {
  action: string;
  columns: Updateable<Tables['orders']>;
  reason?: string | null;
  warnings?: string[];
  /** For the history: changes that the order's input does not show, such as a new file. */
  alsoChanges?: FieldChange[];
}

/** The one way a stored order changes: its columns, its version and its history together. */
export async function saveChange(
  tx: Writer,
  row: Row<'orders'>,
  { action, columns, reason, warnings = [], alsoChanges = [] }: Change,
  { caller, now }: Pick<WriteContext, 'caller' | 'now'>,
): Promise<SavedOrder> {
  const saved = await tx
    .updateTable('orders')
    .set({ ...columns, version: row.version + 1 })
    .where('id', '=', row.id)
    .where('version', '=', row.version)
    .returningAll()
    .executeTakeFirst();
  if (!saved) throw stale(row);

  const [before, after] = (await presentOrders(tx, [row, saved])) as [Order, Order];
  const changes = [...orderChanges(before, after), ...alsoChanges];
  await recordEvents(tx, [
    { orderId: row.id, at: now, username: caller.username, action, reason: reason?.trim() || null, changes },
  ]);
  return { ...after, warnings, changes };
}
