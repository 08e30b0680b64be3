// What `import ... from 'planner'` gives. docs/library.md describes it.

export type { Api } from '../api/client.ts';
export type { CalculationJson as Calculation } from '../api/doses.ts';
export type { Order } from '../api/order.ts';
export { type ErrorCode, type FieldError, PlannerError } from '../domain/errors.ts';
export type { OrderInput } from '../domain/orders/input.ts';
export { type CalculatorInput, calculateMaterials, type DoseCatalogue } from './calculator.ts';
export { type Client, type ClientOptions, createClient } from './client.ts';
export { checkOrderInput } from './validation.ts';
