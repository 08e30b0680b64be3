import { isObject } from '../fields.ts';
import { momentText } from './appointment.ts';
import { isFilled, type OrderKey, type OrderValues, orderKeys, referenceKeys } from './input.ts';
import type { OrderDraft } from './order.ts';

const noValues = Object.fromEntries(orderKeys.map((key) => [key, null]));

/** What would have to be entered to get this order. Every key is there, so none takes a default. */
export function valuesOf(order: OrderDraft): OrderValues {
  const { type, language, sequence, parentOrderNumber, specialProcess, externalOrigin, externalId, timezone } = order;
  return {
    ...noValues,
    ...Object.fromEntries(referenceKeys.map((key) => [key, order[key] && { id: order[key].id }])),
    language: language as OrderValues['language'],
    ...{ type, sequence, parentOrderNumber, specialProcess, externalOrigin, externalId },
    ...order.details,
    ...order.treatment,
    applicationDate: order.application && momentText(order.application, timezone),
    validationDate: order.validation && momentText(order.validation, timezone),
    materials:
      order.edited?.map(({ id, quantityNeeded, batchNumber }) => ({
        material: { id },
        quantity: quantityNeeded,
        batchNumber,
      })) ?? null,
  };
}

/** A JSON merge patch: `null` clears, an object is merged key by key, and a list is replaced whole. */
export function patched(values: OrderValues, patch: OrderValues): OrderValues {
  const { actimist, ecoFog } = patch;
  return {
    ...values,
    ...patch,
    ...(actimist && { actimist: { ...values.actimist, ...actimist } }),
    ...(ecoFog && { ecoFog: { ...values.ecoFog, ...ecoFog } }),
  };
}

/** Whether two values say the same. Empty, off and absent are one, and the order of keys is nothing. */
export function sameValue(a: unknown, b: unknown): boolean {
  if (!isFilled(a) || !isFilled(b)) return isFilled(a) === isFilled(b);
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((each, at) => sameValue(each, b[at]));
  if (!isObject(a) || !isObject(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => sameValue(a[key], b[key]));
}

export function changedKeys(before: OrderValues, after: OrderValues): OrderKey[] {
  return orderKeys.filter((key) => !sameValue(before[key], after[key]));
}
