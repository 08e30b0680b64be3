import type { SavedOrder } from '../../api/routes/orders.ts';
import { type Scope, wholeCompany } from '../../domain/access/scope.ts';
import { type FieldError, refuseIfAny } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import { doseWarning } from '../../domain/materials/calculation.ts';
import { draftOrder } from '../../domain/orders/form.ts';
import { orderFields } from '../../domain/orders/input.ts';
import type { OrderDraft } from '../../domain/orders/order.ts';
import { statuses } from '../../domain/orders/status.ts';
import { validateRelease, withoutFollowOns } from '../../domain/orders/validation.ts';
import { loadCatalogue } from '../catalogue/read.ts';
import type { Reader } from '../db/database.ts';
import { ordersIn } from '../db/scoped.ts';
import type { InputOfRoute, WriteContext } from '../handlers.ts';
import { loadSettings } from '../settings/store.ts';
import { recordEvents } from './history.ts';
import { readOrder } from './present.ts';
import { resolveRecords } from './records.ts';
import { newOrderRow, takeOrderNumbers } from './store.ts';

const { created, scheduled } = statuses;

export function createOrder(
  { status = created.code, ...input }: InputOfRoute<'orders', 'create'>,
  { write, scope, caller, now }: WriteContext,
): Promise<SavedOrder> {
  const release = status === scheduled.code;
  return write(async (tx) => {
    const order = await checkedOrder(tx, scope, input, release);
    const row = newOrderRow(order, await takeOrderNumbers(tx, 1), status);
    const { id } = await tx.insertInto('orders').values(row).returning('id').executeTakeFirstOrThrow();

    const event = { orderId: id, at: now, username: caller.username };
    await recordEvents(tx, [
      { ...event, action: 'create', changes: [{ field: 'status', from: null, to: created.code }] },
      ...(release
        ? [{ ...event, action: 'release', changes: [{ field: 'status', from: created.code, to: status }] }]
        : []),
    ]);
    const warning = order.calculation && doseWarning(order.calculation.basis);
    return { ...(await readOrder(tx, wholeCompany, id)), warnings: warning ? [warning] : [] };
  });
}

async function checkedOrder(
  db: Reader,
  scope: Scope,
  input: Record<string, unknown>,
  release: boolean,
): Promise<OrderDraft> {
  const { values, errors: unreadable } = readFields(orderFields, input);
  const { records, errors: unknown } = await resolveRecords(db, scope, values);
  const { crop, country } = records;
  const catalogue = crop && country ? await loadCatalogue(db, crop.id, country.code) : { rates: [], materials: [] };
  const { order, errors: broken } = draftOrder(values, records, catalogue);

  const causes = [...unreadable, ...unknown, ...(await parentErrors(db, scope, order))];
  const rules = withoutFollowOns(broken, release ? validateRelease(order, await loadSettings(db)) : []);
  refuseIfAny('Save order error', withoutFollowOns(causes, rules));
  return order;
}

async function parentErrors(db: Reader, scope: Scope, { parentOrderNumber }: OrderDraft): Promise<FieldError[]> {
  if (!parentOrderNumber) return [];
  const parent = await ordersIn(db, scope).select('id').where('number', '=', parentOrderNumber).executeTakeFirst();
  return parent ? [] : [{ field: 'parentOrderNumber', message: 'Invalid order number' }];
}
