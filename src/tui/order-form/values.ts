import type { Order } from '../../api/order.ts';
import type { OrderForm } from '../../api/routes/order-form.ts';
import { isObject, Problem } from '../../domain/fields.ts';
import { filledOf, isFilled, type OrderKey, orderFields, orderKeys } from '../../domain/orders/input.ts';
import type { Named } from '../../domain/orders/order.ts';
import { resetByEdit } from '../../domain/orders/resets.ts';
import { sameValue } from '../../domain/orders/values.ts';
import { customers } from '../../resources/customers.ts';
import type { Candidate } from '../../resources/pickers.ts';
import { type FormFields, inputOf, isBlank, type Values } from '../form/fields.ts';

// In the form's values, a key that is left out takes its default, and `null` stays empty.

export const candidateOf = ({ id, name }: Named, label = name): Candidate => ({ label, reference: { id } });

export function materialRow(line: { name: string; number: string }, quantity: number, batchNumber?: unknown): Values {
  return { material: { label: line.name, reference: line.number }, quantity: String(quantity), batchNumber };
}

/** The records that the service found, by their names. */
export function namedRecords(filled: OrderForm): Partial<Record<OrderKey, Candidate>> {
  const keys = ['provider', 'soldTo', 'shipTo', 'room', 'accountManager'] as const;
  return Object.fromEntries(keys.flatMap((key) => (filled[key] ? [[key, candidateOf(filled[key])]] : [])));
}

export function storedValues(order: Order, filled: OrderForm): Values {
  const person = (user: Order['applicator']): Candidate | null =>
    user && { label: `${user.name} <${user.username}>`, reference: user.username };
  const values: Values = {
    ...filled.values,
    ...namedRecords(filled),
    soldTo: candidateOf(order.soldTo, customers.nameOf(order.soldTo as never)),
    shipTo: candidateOf(order.shipTo, customers.nameOf(order.shipTo as never)),
    crop: order.cropName,
    applicator: person(order.applicator),
    validator: person(order.validator),
    materials: order.materialOrdersEdited.map((line) => materialRow(line, line.quantityNeeded, line.batchNumber)),
  };
  return filledOf(values, orderKeys);
}

/** As the service takes it. With `shown`, a group has only the keys that show. */
export function inputAt(key: OrderKey, values: Values, shown?: FormFields): unknown {
  return inputOf(shown?.[key]?.fields ? shown[key] : orderFields[key], values[key]);
}

function meaningOf(key: OrderKey, values: Values): unknown {
  const input = inputAt(key, values);
  const read = isBlank(input) ? null : orderFields[key].read(input);
  return read instanceof Problem ? input : read;
}

/** However they were typed: `4,50` is `4.5`. */
export function editedKeys(before: Values, now: Values): OrderKey[] {
  return orderKeys.filter((key) => before[key] !== now[key] && !sameValue(meaningOf(key, before), meaningOf(key, now)));
}

const isEntered = (key: OrderKey, values: Values, shown?: FormFields): boolean =>
  values[key] !== undefined && (!shown || key in shown);

export function newInput(values: Values, shown?: FormFields): Values {
  const entered = orderKeys.filter((key) => isEntered(key, values, shown));
  return Object.fromEntries(entered.map((key) => [key, inputAt(key, values, shown)]));
}

/** The service merges a group key by key, so a key that has gone is cleared by name. */
function replacing(stored: unknown, input: unknown): unknown {
  if (!isObject(stored) || !isObject(input) || 'reference' in stored) return input;
  const held = Object.keys(stored).filter((key) => isFilled(stored[key]));
  return { ...Object.fromEntries(held.map((key) => [key, null])), ...input };
}

/** Only what changed. What the screen reset is cleared, unless the service gives it its default by itself. */
export function patchOf(stored: Values, values: Values, shown?: FormFields): Values {
  const edited = editedKeys(stored, values);
  const shipsToItself = sameValue(inputAt('shipTo', stored), inputAt('soldTo', stored));
  const follows = edited.flatMap((key) => resetByEdit([key], {}, shipsToItself));
  const entries = orderKeys.flatMap((key) => {
    if (values[key] === undefined) {
      return edited.includes(key) && !follows.includes(key) && key !== 'validationDate' ? [[key, null]] : [];
    }
    const isSent = isEntered(key, values, shown) && (edited.includes(key) || follows.includes(key));
    return isSent ? [[key, replacing(stored[key], inputAt(key, values, shown))]] : [];
  });
  const keepsValidation = 'applicationDate' in Object.fromEntries(entries) && values.validationDate !== undefined;
  return {
    ...(keepsValidation && { validationDate: inputAt('validationDate', values) }),
    ...Object.fromEntries(entries),
  };
}
