import { type FieldError, PlannerError } from '../../../../domain/errors.ts';
import type { FieldChange } from '../../../../domain/fields.ts';

/** What became of the row of an order. */
export interface Saved {
  number: number;
  changes: FieldChange[];
  warnings: string[];
}

export function rejection(...errors: FieldError[]): PlannerError {
  return new PlannerError('invalid', 'Save order error', { errors });
}
