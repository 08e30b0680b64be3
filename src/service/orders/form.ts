import { materialLineJson, workingJson } from '../../api/doses.ts';
import type { OrderForm } from '../../api/routes/order-form.ts';
import { can } from '../../domain/access/rights.ts';
import { forcedType } from '../../domain/orders/choices.ts';
import type { OrderKey } from '../../domain/orders/input.ts';
import { layoutOf } from '../../domain/orders/layout.ts';
import { isPlaced, type Named } from '../../domain/orders/order.ts';
import { plannedMaterials } from '../../domain/orders/planned.ts';
import { whyFixed, whyReadOnly } from '../../domain/orders/read-only.ts';
import { statuses } from '../../domain/orders/status.ts';
import { valuesOf } from '../../domain/orders/values.ts';
import type { Handlers, InputOfRoute, ReadContext } from '../handlers.ts';
import { recommendationFor } from '../recommendations/message.ts';
import { draftEdit, draftNew, releaseErrorsOf } from './draft.ts';
import { orderRow } from './present.ts';

const nameOf = (record: Named | null): Named | null => record && { id: record.id, name: record.name };

async function fill(
  { id, ...input }: InputOfRoute<'orderForm', 'fill'>,
  { db, scope, caller }: ReadContext,
): Promise<OrderForm> {
  const row = id === undefined ? undefined : await orderRow(db, scope, id);
  const { order, errors, catalogue } = await (row ? draftEdit(db, scope, row, input) : draftNew(db, scope, input));
  const crops = (await db.selectFrom('crops').select('name').orderBy('name').execute()).map(({ name }) => name);
  const readOnly = (key: OrderKey): string | null =>
    whyReadOnly(row?.status ?? statuses.created.code, caller.role) ?? (row && whyFixed(key, row.status)) ?? null;
  const sections = layoutOf(order, catalogue, crops, row?.status);
  const { provider, crop } = order;
  const isAdvised = provider && crop && can(caller.role, 'order.recommendation');
  return {
    sections: sections.map(({ title, fields }) => ({
      title,
      fields: fields.map((field) => ({ ...field, readOnly: readOnly(field.key) })),
    })),
    provider: nameOf(order.provider),
    soldTo: nameOf(order.soldTo),
    shipTo: nameOf(order.shipTo),
    room: nameOf(order.room),
    accountManager: nameOf(order.accountManager),
    countryCode: order.country?.code ?? null,
    values: valuesOf(order),
    forcedType: (!row && isPlaced(order) && forcedType(order.type, order.country)) || null,
    errors,
    releaseErrors: await releaseErrorsOf(db, { order, errors }),
    materials: plannedMaterials(order).map(materialLineJson),
    calculation: order.calculation && workingJson(order.calculation),
    recommendation: isAdvised ? await recommendationFor(db, provider.id, crop.id) : null,
  };
}

export const handlers: Handlers<'orderForm'> = { fill };
