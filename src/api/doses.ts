import * as z from 'zod';
import {
  bases,
  type Calculation,
  type MaterialLine,
  materialTypes,
  unconfirmedKinds,
} from '../domain/materials/calculation.ts';
import { named, optionalText } from './schemas.ts';

export const basis = z.enum(bases);

export const materialLine = named.extend({
  number: z.string(),
  materialType: z.enum(materialTypes),
  contentSize: z.number(),
  unit: z.string(),
  quantityNeeded: z.number(),
  ceiledQuantity: z.number(),
  totalContent: z.number(),
  batchNumber: optionalText,
  basis,
});
export type MaterialLineJson = z.output<typeof materialLine>;

/** How a list of materials came about. */
export const working = z.object({
  basis,
  steps: z.array(z.object({ label: z.string(), formula: z.string(), value: z.number(), unit: z.string(), basis })),
  warnings: z.array(z.string()),
  unconfirmed: z.array(z.object({ kind: z.enum(unconfirmedKinds), reference: z.string(), name: z.string(), basis })),
});
export type WorkingJson = z.output<typeof working>;

export const calculation = z.object({ materials: z.array(materialLine), ...working.shape });
export type CalculationJson = z.output<typeof calculation>;

export function materialLineJson(line: MaterialLine): MaterialLineJson {
  return {
    ...line,
    contentSize: Number(line.contentSize),
    quantityNeeded: Number(line.quantityNeeded),
    ceiledQuantity: Number(line.ceiledQuantity),
    totalContent: Number(line.totalContent),
  };
}

export function workingJson({ basis, steps, warnings, unconfirmed }: Calculation): WorkingJson {
  return { basis, steps: steps.map((step) => ({ ...step, value: Number(step.value) })), warnings, unconfirmed };
}

export function calculationJson(calculated: Calculation): CalculationJson {
  return { materials: calculated.materials.map(materialLineJson), ...workingJson(calculated) };
}
