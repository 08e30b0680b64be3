import { type CalculationJson, calculationJson } from '../../api/doses.ts';
import { type FieldError, PlannerError } from '../../domain/errors.ts';
import type { Calculation } from '../../domain/materials/calculation.ts';
import type { Handlers } from '../handlers.ts';
import { enquire } from './enquiry.ts';
import { recommend } from './recommended.ts';

function answered(answer: Calculation | FieldError[]): CalculationJson {
  if (Array.isArray(answer))
    throw new PlannerError('invalid', 'The materials were not calculated.', { errors: answer });
  return calculationJson(answer);
}

export const handlers: Handlers<'doses'> = {
  calculate: async (input, context) => answered(await enquire(input, context)),
  recommended: async (input, context) => answered(await recommend(input, context)),
};
