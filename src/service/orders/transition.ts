import type { SavedOrder } from '../../api/order.ts';
import { type FieldError, refuseIfAny } from '../../domain/errors.ts';
import { withConfirmedDose } from '../../domain/orders/confirmed-dose.ts';
import type { OrderDraft } from '../../domain/orders/order.ts';
import { statuses } from '../../domain/orders/status.ts';
import { reasonErrors, refusalOf, transitions } from '../../domain/orders/transitions.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { validateOrder, validateRelease } from '../../domain/orders/validation.ts';
import type { Settings } from '../../domain/settings.ts';
import type { WriteContext } from '../handlers.ts';
import { loadSettings } from '../settings/store.ts';
import { type Guard, guardedRow, saveChange } from './change.ts';
import { catalogueOf } from './draft.ts';
import { loadOrder } from './load.ts';
import { completionColumns, orderColumns } from './store.ts';

const refusalTitles = {
  release: 'Save order error',
  cancel: 'Cancel application error',
  reopen: 'Reopen application error',
};

function unfitForWork(order: OrderDraft, settings: Settings): FieldError[] {
  return [...validateOrder(order), ...validateRelease(order, settings)];
}

export function transitionOrder(
  action: keyof typeof refusalTitles,
  { id, version, reason }: Guard & { reason?: string | null },
  context: WriteContext,
): Promise<SavedOrder> {
  const { write, scope, caller } = context;
  return write(async (tx) => {
    const row = await guardedRow(tx, scope, { id, version });
    const settings = await loadSettings(tx);
    const refusal = refusalOf(action, row, { role: caller.role, settings });
    if (refusal) throw refusal;
    refuseIfAny(refusalTitles[action], reasonErrors(action, reason));
    const status = statuses[transitions[action].to].code;
    if (action === 'cancel') return saveChange(tx, row, { action, reason, columns: { status } }, context);

    const stored = await loadOrder(tx, row);
    if (action === 'release') {
      const order = withConfirmedDose(stored, await catalogueOf(tx, stored));
      refuseIfAny(refusalTitles.release, unfitForWork(order, settings));
      const { calculation, edited } = orderColumns(order);
      return saveChange(tx, row, { action, reason, columns: { status, calculation, edited } }, context);
    }
    const warnings = unfitForWork(stored, settings).map(
      ({ field, message }) => `Order ${row.number} is not fit for work yet. ${field}: ${message}`,
    );
    const columns = { status, season: currentSeason, ...completionColumns(null) };
    return saveChange(tx, row, { action, reason, columns, warnings }, context);
  });
}
