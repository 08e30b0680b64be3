import type { Moment } from '../days.ts';
import type { FieldError } from '../errors.ts';
import { Problem, withNewErrors } from '../fields.ts';
import { defaultLanguage } from '../master-data/languages.ts';
import { zoneOf } from '../master-data/time-zones.ts';
import { type Catalogue, chooseRate } from '../materials/catalogue.ts';
import { calculateSmartFresh } from '../materials/smartfresh.ts';
import { daysLater, readMoment } from './appointment.ts';
import { hasValidation } from './features.ts';
import { detailKeys, type OrderValues } from './input.ts';
import type { OrderDraft, OrderRecords } from './order.ts';
import { validateOrder } from './validation.ts';

/** Turns what was entered into an order: fills in the form's defaults, calculates the materials, and checks it all. */
export function draftOrder(
  values: OrderValues,
  records: OrderRecords,
  catalogue: Catalogue,
): { order: OrderDraft; errors: FieldError[] } {
  const { country, shipTo } = records;
  const timezone = country ? zoneOf(country, shipTo?.state ?? null) : 'UTC';
  const { errors: dateErrors, ...appointment } = appointmentOf(values, records, timezone);
  const { errors: doseErrors, ...treatment } = treatmentOf(values, records, catalogue);
  const order: OrderDraft = {
    ...records,
    ...appointment,
    ...treatment,
    type: values.type ?? null,
    timezone,
    language: values.language ?? shipTo?.language ?? country?.languages[0] ?? defaultLanguage,
    sequence: values.sequence ?? (country?.code === 'US' ? 'FIRST' : null),
    parentOrderNumber: values.parentOrderNumber ?? null,
    details: Object.fromEntries(detailKeys.flatMap((key) => (values[key] ? [[key, values[key]]] : []))),
  };
  return { order, errors: withNewErrors([...dateErrors, ...doseErrors], validateOrder(order)) };
}

type Part<Keys extends keyof OrderDraft> = Pick<OrderDraft, Keys> & { errors: FieldError[] };

function appointmentOf(
  values: OrderValues,
  { country, validator }: OrderRecords,
  zone: string,
): Part<'application' | 'validation'> {
  const errors: FieldError[] = [];
  const read = (field: 'applicationDate' | 'validationDate'): Moment | null => {
    const moment = values[field] ? readMoment(values[field], zone) : null;
    if (!(moment instanceof Problem)) return moment;
    errors.push({ field, message: moment.message });
    return null;
  };
  const application = read('applicationDate');
  const followsByItself = values.validationDate === undefined && (validator || (country && hasValidation(country)));
  const validation = application && followsByItself ? daysLater(application, 1, zone) : read('validationDate');
  return { application, validation, errors };
}

function treatmentOf(
  { formulation = null, rate: level = null }: OrderValues,
  { country, crop, room }: OrderRecords,
  catalogue: Catalogue,
): Part<'formulation' | 'level' | 'calculation'> {
  const uncalculated = { formulation, level, calculation: null, errors: [] };
  if (!country || !crop || !formulation) return uncalculated;
  const rate = chooseRate(catalogue.rates, { formulation, level, place: `${crop.name} in ${country.code}` });
  if ('message' in rate) return { ...uncalculated, errors: [rate] };
  if (!room) return uncalculated;
  const calculation = calculateSmartFresh(room, rate, catalogue.materials);
  if (calculation instanceof Problem) {
    return { ...uncalculated, errors: [{ field: 'formulation', message: calculation.message }] };
  }
  return { formulation, level: rate.level, calculation, errors: [] };
}
