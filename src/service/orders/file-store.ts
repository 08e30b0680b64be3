import type { OrderFile } from '../../api/order.ts';
import type { FieldChange } from '../../domain/fields.ts';
import type { Reader, Writer } from '../db/database.ts';
import { prepared } from '../db/prepared.ts';

const filesOfOrders = prepared<{ orderIds: number[] }>()((db, { among }) =>
  db
    .selectFrom('orderFiles')
    .select(['id', 'orderId', 'kind', 'name', 'contentType', 'size', 'sha256', 'at', 'username as user'])
    .where(among('orderId', 'orderIds'))
    .orderBy('id'),
);

/** The files of each order, oldest first and without their content. */
export async function filesOf(db: Reader, orderIds: number[]): Promise<(orderId: number) => OrderFile[]> {
  const rows = await filesOfOrders(db, { orderIds });
  const byOrder = new Map<number, OrderFile[]>();
  for (const { orderId, ...file } of rows) {
    const url = `/v1/planner/orders/${orderId}/attachments/${file.id}`;
    byOrder.set(orderId, [...(byOrder.get(orderId) ?? []), { ...file, url }]);
  }
  return (orderId) => byOrder.get(orderId) ?? [];
}

export async function filesOfOrder(db: Reader, orderId: number): Promise<OrderFile[]> {
  return (await filesOf(db, [orderId]))(orderId);
}

/** Keeps an order's checklist as a former one, and answers that change if it had one. */
export async function retireChecklist(tx: Writer, orderId: number): Promise<FieldChange[]> {
  const retired = await tx
    .updateTable('orderFiles')
    .set({ kind: 'formerChecklist' })
    .where('orderId', '=', orderId)
    .where('kind', '=', 'checklist')
    .returning('name')
    .execute();
  return retired.map(({ name }) => ({ field: 'checklist', from: name, to: null }));
}
