import * as z from 'zod';
import type { Api } from '../api/client.ts';
import { parseInput } from '../api/parse-input.ts';
import { shapeOf, whole } from '../api/schemas.ts';
import { type FieldError, PlannerError } from '../domain/errors.ts';
import { isObject, readFields, withNewErrors } from '../domain/fields.ts';
import { without } from '../domain/objects.ts';
import { type OrderInput, orderFields } from '../domain/orders/input.ts';

function shapeErrors(input: unknown): FieldError[] {
  try {
    parseInput(z.strictObject({ ...shapeOf(orderFields), version: whole.optional() }), input);
    return [];
  } catch (error) {
    if (error instanceof PlannerError) return error.errors;
    throw error;
  }
}

/** What is wrong with an order input's keys and values. It needs no service, and so knows no customer, room or rate. */
export function checkOrderInput(input: unknown): FieldError[] {
  return withNewErrors(shapeErrors(input), isObject(input) ? readFields(orderFields, input).errors : []);
}

export async function validateOrder(api: Api, input: OrderInput, release: boolean): Promise<FieldError[]> {
  if (shapeErrors(input).length > 0) return checkOrderInput(input);
  const { errors, releaseErrors } = await api.orderForm.fill(without(input, ['version']));
  return release ? [...errors, ...releaseErrors] : errors;
}
