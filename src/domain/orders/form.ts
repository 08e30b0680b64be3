import type { Moment } from '../days.ts';
import type { FieldError } from '../errors.ts';
import { Problem, withNewErrors } from '../fields.ts';
import { defaultLanguage } from '../master-data/languages.ts';
import { zoneOf } from '../master-data/time-zones.ts';
import type { Catalogue } from '../materials/catalogue.ts';
import { calculate, type Dosed } from '../materials/treatment.ts';
import { type Treatment, treatmentKeys } from '../materials/treatment-fields.ts';
import { daysLater, readMoment } from './appointment.ts';
import { renamedType, specialProcessOf, usualSequence } from './choices.ts';
import { contactKeys, detailKeys, type OrderDetails, payerKeys } from './details.ts';
import { enteredTreatmentKeys, treatmentOf } from './dose.ts';
import { countryShows, shows } from './features.ts';
import { filledOf, type OrderValues } from './input.ts';
import { isPlaced, type OrderDraft, type OrderRecords } from './order.ts';
import { statuses } from './status.ts';
import { type OrderType, selfApplicationTypes } from './types.ts';
import { validateOrder } from './validation.ts';

export interface Drafted {
  order: OrderDraft;
  errors: FieldError[];
}

/** An order from another system waits to be accepted. */
export function firstStatus({ externalOrigin }: Pick<OrderValues, 'externalOrigin'>): number {
  return statuses[externalOrigin ? 'online' : 'created'].code;
}

export function zoneOfOrder({ country, shipTo }: OrderRecords): string {
  return country ? zoneOf(country, shipTo?.state ?? null) : 'UTC';
}

/**
 * Turns what was entered into an order: fills in the form's defaults, calculates the materials, and checks it all.
 * A key that is left out takes its default; `null` keeps it empty. A stored order brings its own zone.
 * Whoever drafts a great many orders may pass a `calculator` that remembers.
 */
export function draftOrder(
  values: OrderValues,
  records: OrderRecords & { timezone?: string },
  catalogue: Catalogue,
  status = firstStatus(values),
  calculator = calculate,
): Drafted {
  const { provider, soldTo, shipTo, country, room, crop, applicator, validator, accountManager } = records;
  const type = renamedType(values);
  const timezone = records.timezone ?? zoneOfOrder(records);
  const isValidated = Boolean(validator ?? (type && country && shows('validation', { type, country })));
  const { application, validation, errors: dateErrors } = appointmentOf(values, timezone, isValidated);
  const entered: OrderDraft = {
    provider,
    soldTo,
    shipTo,
    country,
    room,
    crop,
    applicator,
    validator,
    accountManager,
    application,
    validation,
    type,
    timezone,
    language: values.language ?? shipTo?.language ?? country?.languages[0] ?? defaultLanguage,
    sequence: values.sequence === undefined ? usualSequence(country) : values.sequence,
    parentOrderNumber: values.parentOrderNumber ?? null,
    specialProcess: values.specialProcess ?? (type === 'HARVISTA_MAINTENANCE_SERVICE' ? specialProcessOf(type) : null),
    externalOrigin: values.externalOrigin ?? null,
    externalId: values.externalId ?? null,
    details: filledOf(Object.assign(usualDetails(values, records), values), detailKeys),
    treatment: filledOf(values, enteredTreatmentKeys),
    formulation: null,
    level: null,
    calculation: null,
    dosedRoom: room && {
      volume: room.volume,
      unit: room.unit,
      capacity: room.capacity,
      capacityUnit: room.capacityUnit,
    },
    edited: null,
  };
  const { order, errors: doseErrors } = dosed(entered, values, (treatment) => calculator(treatment, catalogue));
  const errors = withNewErrors([...switchErrors(values, type), ...dateErrors], validateOrder(order, status));
  // A type or a crop that is not on offer has no rates either, which would only confuse.
  const isOnOffer = !errors.some(({ field }) => field === 'type' || (field === 'crop' && order.crop));
  return { order, errors: isOnOffer ? withNewErrors(errors, doseErrors) : errors };
}

function dosed(order: OrderDraft, values: OrderValues, doseOf: (treatment: Treatment) => Dosed): Drafted {
  if (!isPlaced(order)) return { order, errors: [] };
  const { errors, ...dose } = doseOf(treatmentOf(order, filledOf(values, treatmentKeys)));
  // What the form chose by itself is kept as if it were entered, so that a later catalogue does not choose again.
  const chosen = { formulation: dose.formulation, rate: dose.formulation === 'ECOFOG' ? null : dose.level };
  const treatment = { ...order.treatment, ...filledOf(chosen, ['formulation', 'rate']) };
  return { order: { ...order, ...dose, treatment }, errors };
}

function switchErrors({ selfApplication, isHarvistaMaintenance }: OrderValues, type: OrderType | null): FieldError[] {
  if (!type) return [];
  const check = (field: string, given: boolean | null | undefined, is: boolean, renames: string): FieldError[] => {
    if (typeof given !== 'boolean' || given === is) return [];
    return [
      {
        field,
        message: is
          ? `It is always on for ${type} orders. Leave it out.`
          : `It renames only ${renames}, not ${type}. Leave it out.`,
      },
    ];
  };
  return [
    ...check('selfApplication', selfApplication, selfApplicationTypes.includes(type), 'SMARTFRESH and HARVISTA'),
    ...check('isHarvistaMaintenance', isHarvistaMaintenance, type === 'HARVISTA_MAINTENANCE_SERVICE', 'HARVISTA'),
  ];
}

/** The ship-to's contact and the sold-to's payer. Each is taken whole or not at all, so that two people never mix. */
function usualDetails(values: OrderValues, { soldTo, shipTo, country }: OrderRecords): OrderDetails {
  const isLeftOut = (keys: (keyof OrderDetails)[]): boolean => keys.every((key) => values[key] === undefined);
  const hasPayer = country && countryShows(country.code, 'payer');
  return {
    ...(isLeftOut(contactKeys) && filledOf(shipTo?.usual ?? {}, [...contactKeys, 'customerPO'])),
    ...(isLeftOut(payerKeys) && hasPayer && filledOf(soldTo?.usual ?? {}, payerKeys)),
  };
}

function appointmentOf(
  values: OrderValues,
  zone: string,
  isValidated: boolean,
): Pick<OrderDraft, 'application' | 'validation'> & { errors: FieldError[] } {
  const errors: FieldError[] = [];
  const read = (field: 'applicationDate' | 'validationDate'): Moment | null => {
    const moment = values[field] ? readMoment(values[field], zone) : null;
    if (!(moment instanceof Problem)) return moment;
    errors.push({ field, message: moment.message });
    return null;
  };
  const application = read('applicationDate');
  const follows = application && isValidated && values.validationDate === undefined;
  return { application, validation: follows ? daysLater(application, 1, zone) : read('validationDate'), errors };
}
