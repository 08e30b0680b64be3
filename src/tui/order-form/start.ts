import { PlannerError } from '../../domain/errors.ts';
import type { OrderInput } from '../../domain/orders/input.ts';
import type { Shell } from '../shell/shell.ts';

export async function startNewOrder(_shell: Shell, _preset: OrderInput): Promise<void> {
  throw new PlannerError('usage', 'Create it with "planner orders create".');
}

export async function startEdit(_shell: Shell, _id: number): Promise<void> {
  throw new PlannerError('usage', 'Edit it with "planner orders edit".');
}
