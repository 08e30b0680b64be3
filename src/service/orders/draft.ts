import { type Scope, wholeCompany } from '../../domain/access/scope.ts';
import type { FieldError } from '../../domain/errors.ts';
import { readFields } from '../../domain/fields.ts';
import type { Catalogue } from '../../domain/materials/catalogue.ts';
import { type Edit, type Edited, editOrder, valuesAfter } from '../../domain/orders/edit.ts';
import { type Drafted, draftOrder } from '../../domain/orders/form.ts';
import { orderFields } from '../../domain/orders/input.ts';
import type { OrderDraft, OrderRecords } from '../../domain/orders/order.ts';
import { whyNeverReleased } from '../../domain/orders/transitions.ts';
import { validateRelease, withoutFollowOns } from '../../domain/orders/validation.ts';
import { patched, valuesOf } from '../../domain/orders/values.ts';
import type { Reader } from '../db/database.ts';
import { recalled } from '../db/memory.ts';
import type { Row } from '../db/tables.ts';
import { loadDoseCatalogue } from '../doses/catalogue.ts';
import { loadSettings } from '../settings/store.ts';
import { orderAnywhere } from './anywhere.ts';
import { loadOrder } from './load.ts';
import { resolveRecords } from './records.ts';

// An order input becomes a draft here, for saving and for the form alike.

export async function catalogueOf(db: Reader, { crop, country }: OrderRecords): Promise<Catalogue> {
  const place = [crop?.id ?? null, country?.code ?? ''] as const;
  return recalled(db, ['catalogue', place], () => loadDoseCatalogue(db, ...place));
}

async function parentErrors(db: Reader, scope: Scope, order: OrderDraft, row?: Row<'orders'>): Promise<FieldError[]> {
  const { parentOrderNumber: number } = order;
  if (!number || number === row?.parentOrderNumber) return [];
  const refusal = (message: string): FieldError[] => [{ field: 'parentOrderNumber', message }];
  if (!(await orderAnywhere(db, scope, 'number', number))) {
    return refusal('Invalid order number');
  }
  const isCircle = row && (await lineage(db, number)).has(row.number);
  return isCircle ? refusal('An order cannot follow itself, or an order that follows it. Name an earlier one.') : [];
}

/** An order's number, its parent's, and so on. */
async function lineage(db: Reader, first: number): Promise<Set<number>> {
  const numbers = new Set([first]);
  for (const number of numbers) {
    const parent = (await orderAnywhere(db, wholeCompany, 'number', number))?.parentOrderNumber;
    if (parent) numbers.add(parent);
  }
  return numbers;
}

/** What keeps a draft from being released, beyond the `errors` that keep it from being saved. */
export async function releaseErrorsOf(db: Reader, { order, errors }: Drafted): Promise<FieldError[]> {
  const never = whyNeverReleased(order.type);
  const unfit = never ? [{ field: 'type', message: never }] : validateRelease(order, await loadSettings(db));
  return withoutFollowOns(errors, unfit).filter((error) => !errors.includes(error));
}

export async function draftNew(
  db: Reader,
  scope: Scope,
  input: Record<string, unknown>,
): Promise<Drafted & { catalogue: Catalogue }> {
  const { values, errors: unreadable } = readFields(orderFields, input);
  const { records, errors: unknown } = await resolveRecords(db, scope, values);
  const catalogue = await catalogueOf(db, records);
  const { order, errors } = draftOrder(values, records, catalogue);
  const causes = [...unreadable, ...unknown, ...(await parentErrors(db, scope, order))];
  return { order, catalogue, errors: withoutFollowOns(causes, errors) };
}

export async function draftEdit(
  db: Reader,
  scope: Scope,
  row: Row<'orders'>,
  { shift, recalculate, ...input }: Record<string, unknown> & Pick<Edit, 'shift' | 'recalculate'>,
): Promise<Edited & { catalogue: Catalogue }> {
  const before = await loadOrder(db, row);
  const { values: patch, errors: unreadable } = readFields(orderFields, input, { partial: true });
  const edit = { before, status: row.status, patch, shift, recalculate };
  // What an edit resets depends on whether it names other records than the order has.
  const asked = patched(valuesOf(before), patch);
  const named = await resolveRecords(db, scope, asked, before);
  const values = valuesAfter(edit, named.records);
  const hasResets = Object.keys(asked).some((key) => !(key in values));
  const { records, errors: unknown } = hasResets ? await resolveRecords(db, scope, values, before) : named;

  const catalogue = await catalogueOf(db, records);
  const edited = editOrder(edit, { values, records }, { catalogue, settings: await loadSettings(db) });
  const causes = [...unreadable, ...unknown, ...(await parentErrors(db, scope, edited.order, row))];
  return { ...edited, catalogue, errors: withoutFollowOns(causes, edited.errors) };
}
