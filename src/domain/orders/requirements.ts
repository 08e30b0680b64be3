import type { FieldError } from '../errors.ts';
import { regions } from '../master-data/regions.ts';
import { parentOfSequence } from './choices.ts';
import { type DetailKey, isDetailKey } from './details.ts';
import { shows } from './features.ts';
import { isFilled, type OrderKey, type ReferenceKey } from './input.ts';
import { isPlaced, type OrderDraft, type PlacedOrder } from './order.ts';
import { statuses } from './status.ts';
import { harvistaTypes } from './types.ts';

type Key = ReferenceKey | DetailKey | 'applicationDate' | 'validationDate' | 'parentOrderNumber';

/** A field that must be filled. The form marks it, and the validation refuses its absence. */
interface Requirement {
  key: Key;
  message: string;
  /** Left out, always. */
  when?(order: OrderDraft): unknown;
}

const placed =
  (holds: (order: PlacedOrder) => unknown) =>
  (order: OrderDraft): unknown =>
    isPlaced(order) && holds(order);

const isMaintenance = ({ type }: OrderDraft): boolean => type === 'HARVISTA_MAINTENANCE_SERVICE';
const isZaOrchard = placed((order) => shows('orchard', order) && order.country.code === 'ZA');
const isValidated = (order: PlacedOrder): boolean =>
  order.country.region === regions.EMEA && shows('validation', order);

function needsRoom({ type, country }: OrderDraft): boolean {
  if (type === 'SMARTFRESH_SELF_APPLICATION') return country?.code === 'ZA';
  return type !== null && type !== 'FRESHSTART' && !harvistaTypes.includes(type);
}

const needsValidator = placed(
  (order) => isValidated(order) && order.country.code !== 'ZA' && !harvistaTypes.includes(order.type),
);

const applicationDate: Requirement = { key: 'applicationDate', message: '"Application Date" field can\'t be empty' };
const validationDate: Requirement = { key: 'validationDate', message: '"Validation Date" field can\'t be empty' };
const applicator: Requirement = { key: 'applicator', message: 'Applicator must be selected' };

const toSave: Requirement[] = [
  { key: 'provider', message: 'Service provider must be selected' },
  { key: 'soldTo', message: 'Sold To must be selected' },
  { key: 'shipTo', message: 'Ship To must be selected' },
  { key: 'room', message: 'Room must be selected', when: needsRoom },
  {
    key: 'crop',
    message: 'Crop must be selected',
    when: (order) => order.type && order.type !== 'STRELLA' && !isMaintenance(order),
  },
  {
    key: 'parentOrderNumber',
    message: 'A SECOND or THIRD order needs a parent order. Give the number of the order that it follows.',
    when: ({ sequence }) => sequence && parentOfSequence[sequence] === 'required',
  },
  {
    key: 'hectares',
    message: 'Hectares must be set',
    when: placed((order) => shows('orchard', order) && order.country.code !== 'PL'),
  },
  { key: 'orchard', message: 'Orchard must be set', when: isZaOrchard },
  {
    key: 'rowSpacing',
    message: 'Row spacing must be set',
    when: (order) => isZaOrchard(order) && order.type === 'HARVISTA',
  },
  {
    key: 'sprayerType',
    message: 'Sprayer type must be selected for PAILS',
    when: placed((order) => shows('sprayers', order) && order.treatment.harvistaType === 'PAILS'),
  },
  { ...applicationDate, when: isMaintenance },
  { ...applicator, when: isMaintenance },
  { key: 'harvistaMaintenance', message: 'At least one motive must be selected', when: isMaintenance },
];

const whenNamed: Requirement[] = [
  { ...applicationDate, when: (order) => order.applicator },
  { ...validationDate, when: (order) => order.validator },
];

/** In every status but CREATED, whoever is named has a date. */
export function toSaveIn(status: number): Requirement[] {
  return status === statuses.created.code ? toSave : [...toSave, ...whenNamed];
}

export const toRelease: Requirement[] = [
  applicationDate,
  applicator,
  { ...validationDate, when: (order) => order.validator ?? placed(isValidated)(order) },
  { key: 'validator', message: 'Validator must be selected', when: needsValidator },
  { key: 'approvedBy', message: 'Approved By is required for FOC orders', when: ({ details }) => details.isFoc },
];

function enteredIn(order: OrderDraft, key: Key): unknown {
  if (key === 'applicationDate') return order.application;
  if (key === 'validationDate') return order.validation;
  return isDetailKey(key) ? order.details[key] : order[key];
}

function applying(requirements: Requirement[], order: OrderDraft): Requirement[] {
  return requirements.filter(({ when }) => !when || when(order));
}

export function requiredKeys(requirements: Requirement[], order: OrderDraft): OrderKey[] {
  return applying(requirements, order).map(({ key }) => key);
}

/** One error a field, however many requirements ask for it. */
export function unmet(requirements: Requirement[], order: OrderDraft): FieldError[] {
  return applying(requirements, order)
    .filter(({ key }, index, all) => all.findIndex((each) => each.key === key) === index)
    .flatMap(({ key, message }) => (isFilled(enteredIn(order, key)) ? [] : { field: key, message }));
}
