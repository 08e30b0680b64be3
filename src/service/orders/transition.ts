import type { SavedOrder } from '../../api/routes/orders.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { type FieldError, PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { changesBetween } from '../../domain/fields.ts';
import type { OrderDraft } from '../../domain/orders/order.ts';
import { statuses } from '../../domain/orders/status.ts';
import { reasonErrors, refusalOf, staleOrderMessage, transitions } from '../../domain/orders/transitions.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { validateOrder, validateRelease } from '../../domain/orders/validation.ts';
import type { Settings } from '../../domain/settings.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import type { WriteContext } from '../handlers.ts';
import { loadSettings } from '../settings/store.ts';
import { recordEvents } from './history.ts';
import { orderRow, readOrder } from './present.ts';
import { resolveRecords } from './records.ts';
import { completionColumns } from './store.ts';

const refusalTitles = {
  release: 'Save order error',
  cancel: 'Cancel application error',
  reopen: 'Reopen application error',
};

interface Change {
  id: number;
  version?: number;
  reason?: string | null;
}

export function transitionOrder(
  action: keyof typeof refusalTitles,
  { id, version, reason }: Change,
  { write, scope, caller, now }: WriteContext,
): Promise<SavedOrder> {
  return write(async (tx) => {
    const row = await orderRow(tx, scope, id);
    const settings = await loadSettings(tx);
    if (version !== undefined && version !== row.version) throw stale(row);
    const refusal = refusalOf(action, row, { role: caller.role, settings });
    if (refusal) throw refusal;
    refuseIfAny(refusalTitles[action], reasonErrors(action, reason));

    const lacking = action === 'cancel' ? [] : await unfitForWork(tx, row, settings);
    if (action === 'release') refuseIfAny(refusalTitles.release, lacking);

    const next = {
      status: statuses[transitions[action].to].code,
      ...(action === 'reopen' && { season: currentSeason }),
    };
    const { numUpdatedRows } = await tx
      .updateTable('orders')
      .set({ ...next, ...(action === 'reopen' && completionColumns(null)), version: row.version + 1 })
      .where('id', '=', id)
      .where('version', '=', row.version)
      .executeTakeFirst();
    if (numUpdatedRows === 0n) throw stale(row);

    const event = { orderId: id, at: now, username: caller.username, action, reason: reason?.trim() || null };
    await recordEvents(tx, [{ ...event, changes: changesBetween(row, next) }]);
    const warnings = lacking.map(
      ({ field, message }) => `Order ${row.number} is not fit for work yet. ${field}: ${message}`,
    );
    return { ...(await readOrder(tx, scope, id)), warnings };
  });
}

function stale({ number }: Row<'orders'>): PlannerError {
  return new PlannerError('conflict', staleOrderMessage, {
    hint: `Someone else changed order ${number}. Read it again.`,
  });
}

/** What the rules say against a stored order being worked on, with its references as they are now. */
async function unfitForWork(db: Reader, row: Row<'orders'>, settings: Settings): Promise<FieldError[]> {
  const byId = (id: number | null): { id: number } | null => (id === null ? null : { id });
  const { records } = await resolveRecords(db, wholeCompany, {
    provider: byId(row.providerId),
    soldTo: byId(row.soldToId),
    shipTo: byId(row.shipToId),
    room: byId(row.roomId),
    crop: byId(row.cropId),
    applicator: byId(row.applicatorId),
    validator: byId(row.validatorId),
  });
  const order: OrderDraft = {
    ...row,
    ...records,
    application: row.applicationAt ? { at: row.applicationAt, offset: row.applicationOffset ?? 0 } : null,
    validation: row.validationAt ? { at: row.validationAt, offset: row.validationOffset ?? 0 } : null,
    calculation: row.calculation ? fromJson(row.calculation) : null,
    details: fromJson(row.details),
  };
  return [...validateOrder(order), ...validateRelease(order, settings)];
}
