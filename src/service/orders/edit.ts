import type { SavedOrder } from '../../api/order.ts';
import { wholeCompany } from '../../domain/access/scope.ts';
import { type FieldError, PlannerError, refuseIfAny } from '../../domain/errors.ts';
import { changesBetween } from '../../domain/fields.ts';
import { doseWarnings } from '../../domain/orders/dose.ts';
import { whyReadOnly } from '../../domain/orders/read-only.ts';
import { refusalOf } from '../../domain/orders/transitions.ts';
import { disabledHint, takenExternalId } from '../../domain/orders/validation.ts';
import type { Writer } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import type { InputOfRoute, WriteContext } from '../handlers.ts';
import { loadSettings } from '../settings/store.ts';
import { orderAnywhere } from './anywhere.ts';
import { guardedRow, saveChange } from './change.ts';
import { draftEdit } from './draft.ts';
import { presentOrder } from './present.ts';
import { externalKeyOf, orderColumns, takeOrderNumbers } from './store.ts';

export function editOrder(input: InputOfRoute<'orders', 'update'>, context: WriteContext): Promise<SavedOrder> {
  return context.write((tx) => editWithin(tx, input, context));
}

/** An edit as part of a larger write. `action` names it in the history. */
export async function editWithin(
  tx: Writer,
  { id, version, status: read, ...input }: InputOfRoute<'orders', 'update'>,
  context: Pick<WriteContext, 'scope' | 'caller' | 'now'>,
  action = 'edit',
): Promise<SavedOrder> {
  const { scope, caller } = context;
  const row = await guardedRow(tx, scope, { id, version, status: read });
  const readOnly = whyReadOnly(row.status, caller.role);
  if (readOnly) {
    const canReopen = !refusalOf('reopen', row, { role: caller.role, settings: await loadSettings(tx) });
    throw new PlannerError('invalid', readOnly, { hint: canReopen ? '"planner orders reopen" opens it.' : undefined });
  }

  const { order, status, errors, warnings } = await draftEdit(tx, scope, row, input);
  refuseIfAny(
    'Save order error',
    [...errors, ...(await takenErrors(tx, row, externalKeyOf(order)))],
    disabledHint(errors),
  );
  const changed = changesBetween(row, { ...orderColumns(order), status });
  if (changed.length === 0) return { ...(await presentOrder(tx, row)), warnings, changes: [] };
  // Only these, since SQLite rewrites the index of each column that an update names.
  const columns = Object.fromEntries(changed.map(({ field, to }) => [field, to]));
  const hasNewDose = 'calculation' in columns || 'edited' in columns;
  return saveChange(
    tx,
    row,
    { action, columns, warnings: [...warnings, ...(hasNewDose ? doseWarnings(order) : [])] },
    context,
  );
}

async function takenErrors(tx: Writer, row: Row<'orders'>, externalKey: string | null): Promise<FieldError[]> {
  if (!externalKey || externalKey === row.externalKey) return [];
  // Takes its turn with the creates, which claim external ids under the counter's lock.
  await takeOrderNumbers(tx, 0);
  return (await orderAnywhere(tx, wholeCompany, 'externalKey', externalKey)) ? [takenExternalId] : [];
}
