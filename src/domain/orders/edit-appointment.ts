import type { FieldError } from '../errors.ts';
import { Problem } from '../fields.ts';
import { without } from '../objects.ts';
import { daysLater, momentText, movedAlong, readMoment } from './appointment.ts';
import type { Edit } from './edit.ts';
import type { OrderValues } from './input.ts';

export function shiftErrors({ before, patch, shift }: Edit): FieldError[] {
  if (shift === undefined) return [];
  const refusal = (message: string): FieldError[] => [{ field: 'shift', message }];
  if ('applicationDate' in patch) return refusal('Give a shift or an application date, not both.');
  return before.application ? [] : refusal('The order has no application date to move. Give it one instead.');
}

function shifted(values: OrderValues, { before: { application, timezone }, shift }: Edit): OrderValues {
  if (!shift || !application) return values;
  return { ...values, applicationDate: momentText(daysLater(application, shift, timezone), timezone) };
}

/** The validation moves with the application, unless the edit says where it goes. `zone` is the order's after the edit. */
export function withAppointment(unmoved: OrderValues, edit: Edit, zone: string): OrderValues {
  const values = shifted(unmoved, edit);
  if ('validationDate' in edit.patch) return values;
  const { application, validation, validator } = edit.before;
  const byDefault = without(values, ['validationDate']);
  if (!values.applicationDate || !application) return byDefault;
  // An order that was saved without a validation gets one only with its first validator.
  if (!validation) return values.validator && !validator ? byDefault : values;

  const to = readMoment(values.applicationDate, zone);
  if (to instanceof Problem || (to.at === application.at && to.offset === application.offset)) return values;
  return { ...values, validationDate: momentText(movedAlong(validation, application, to, zone), zone) };
}
