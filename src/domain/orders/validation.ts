import { fieldRoles } from '../access/roles.ts';
import type { FieldError } from '../errors.ts';
import { withNewErrors } from '../fields.ts';
import { isShipTo, isSoldTo } from '../master-data/customers.ts';
import { programmes } from '../materials/programmes.ts';
import { doseReleaseErrors } from '../materials/release.ts';
import type { Settings } from '../settings.ts';
import { anyOf } from '../text.ts';
import {
  cropRefusal,
  forcedType,
  parentOfSequence,
  sequenceFeatures,
  sequencesOf,
  specialProcessOf,
} from './choices.ts';
import { type DetailKey, detailFields, detailKeys, featureOf } from './details.ts';
import { doseInputs, isDoseStale } from './dose.ts';
import { shows, whyNotShown } from './features.ts';
import { type OrderKey, rootKey } from './input.ts';
import { isPlaced, type OrderDraft, type PlacedOrder } from './order.ts';
import { plannedMaterials } from './planned.ts';
import { toRelease, toSaveIn, unmet } from './requirements.ts';
import { statuses } from './status.ts';
import { selfApplicationTypes, typesOfCountry } from './types.ts';

/** A field of the order input, and what is wrong with it, if anything. */
type Rule<Order = OrderDraft> = [field: OrderKey, check: (order: Order) => string | false | null | undefined];

export const disabledMessage =
  'ShipTo, SoldTo or Room was disabled by another Planner. Please close this order and open it again.';

/** The spec's message is written for a form that was open meanwhile, and has no mend for a record disabled long ago. */
export function disabledHint(errors: FieldError[]): string | undefined {
  const kinds = errors
    .filter(({ message }) => message === disabledMessage)
    .map(({ field }) => (field === 'room' ? 'rooms' : 'customers'));
  const commands = [...new Set(kinds)].map((kind) => `"planner ${kind} enable"`);
  return commands.length > 0 ? `Name one that is enabled, or use ${commands.join(' and ')}.` : undefined;
}

const customerRules = (field: 'soldTo' | 'shipTo'): Rule[] => [
  [field, (order) => order[field]?.enabled === false && disabledMessage],
  [
    field,
    ({ provider, [field]: customer }) =>
      provider &&
      customer &&
      customer.providerIds.length > 0 &&
      !customer.providerIds.includes(provider.id) &&
      `${customer.name} is not a customer of ${provider.name}. Choose one of its providers.`,
  ],
];

const assigneeRule = (field: 'applicator' | 'validator'): Rule => [
  field,
  ({ provider, [field]: user }) => {
    if (!user) return false;
    if (!user.enabled) return `${user.username} is disabled. Name someone else.`;
    if (!fieldRoles.includes(user.role)) return `${user.username} must have the role ${anyOf(fieldRoles)}.`;
    return (
      provider &&
      !user.providerIds.includes(provider.id) &&
      `${user.username} does not work for ${provider.name}. Name someone who does.`
    );
  },
];

const rules: Rule[] = [
  ['soldTo', ({ soldTo }) => soldTo && !isSoldTo(soldTo.type) && `${soldTo.name} is a ship-to only. Name its sold-to.`],
  ...customerRules('soldTo'),
  ['shipTo', ({ shipTo }) => shipTo && !isShipTo(shipTo.type) && `${shipTo.name} is a sold-to only. Name its ship-to.`],
  ...customerRules('shipTo'),
  ['room', ({ room }) => room?.enabled === false && disabledMessage],
  assigneeRule('applicator'),
  assigneeRule('validator'),
  [
    'accountManager',
    ({ accountManager: manager }) => manager?.enabled === false && `${manager.name} is disabled. Name someone else.`,
  ],
  [
    'applicationDate',
    ({ application, validation }) =>
      validation && !application && 'Application data must be filled when Validation data is filled',
  ],
  [
    'validationDate',
    ({ application, validation }) =>
      application &&
      validation &&
      validation.at < application.at &&
      'The validation cannot be before the application. Move one of them.',
  ],
  [
    'parentOrderNumber',
    ({ sequence, parentOrderNumber }) =>
      parentOrderNumber !== null &&
      !(sequence && parentOfSequence[sequence]) &&
      'Only a SECOND, THIRD or REAPP order has a parent order. Give its sequence, or leave this out.',
  ],
  [
    'specialProcess',
    ({ type, specialProcess }) =>
      type &&
      specialProcess &&
      specialProcess !== specialProcessOf(type) &&
      `${specialProcess} is not for ${type} orders. Leave it out.`,
  ],
];

const mostTypesListed = 4;

function typeRefusal({ type, country }: PlacedOrder): string | undefined {
  const offered = typesOfCountry(country);
  if (offered.includes(type)) return undefined;
  const others = [forcedType(type, country) ?? offered].flat();
  const isListed = others.length > 0 && others.length <= mostTypesListed;
  const mend = isListed ? `Use ${anyOf(others)}.` : `"planner countries show ${country.code}" says what it offers.`;
  return `${country.name} does not offer ${type}. ${mend}`;
}

function sequenceRefusal(order: PlacedOrder): string | undefined {
  const feature = order.sequence && sequenceFeatures[order.sequence];
  if (!feature || shows(feature, order)) return undefined;
  return `${order.sequence} is ${whyNotShown(feature, order)}. Use ${anyOf(sequencesOf(order))}.`;
}

function detailRefusal(key: DetailKey, order: PlacedOrder): string | undefined {
  const feature = key in order.details && featureOf(key);
  if (!feature || shows(feature, order)) return undefined;
  return `"${detailFields[key].label}" is ${whyNotShown(feature, order)}. Leave it out.`;
}

const placeRules: Rule<PlacedOrder>[] = [
  ['type', typeRefusal],
  ['crop', (order) => order.crop && cropRefusal(order.crop.name, order)],
  ['sequence', sequenceRefusal],
  ...detailKeys.filter(featureOf).map((key): Rule<PlacedOrder> => [key, (order) => detailRefusal(key, order)]),
];

const doseRules: Rule<PlacedOrder>[] = [
  [
    'materials',
    (order) =>
      programmes[order.type].calculator &&
      !selfApplicationTypes.includes(order.type) &&
      order.room &&
      plannedMaterials(order).length === 0 &&
      'Materials must be calculated. "planner orders edit --recalculate" does it.',
  ],
  [
    'room',
    (order) =>
      isDoseStale(order) &&
      'The room has changed since its materials were calculated. "planner orders edit --recalculate" mends that.',
  ],
];

function broken<Order>(checks: Rule<Order>[], order: Order): FieldError[] {
  return checks.flatMap(([field, check]) => {
    const message = check(order);
    return message ? [{ field, message }] : [];
  });
}

/** What keeps an order from being saved in a status, its treatment aside. */
export function validateOrder(order: OrderDraft, status: number = statuses.created.code): FieldError[] {
  const errors = [...(isPlaced(order) ? broken(placeRules, order) : []), ...broken(rules, order)];
  return withNewErrors(errors, unmet(toSaveIn(status), order));
}

/** What else keeps it from being released to work. */
export function validateRelease(order: OrderDraft, settings: Pick<Settings, 'doses.strict'>): FieldError[] {
  return [
    ...unmet(toRelease, order),
    ...(isPlaced(order) ? broken(doseRules, order) : []),
    ...doseReleaseErrors(order, settings),
  ];
}

export const takenExternalId: FieldError = {
  field: 'externalId',
  message: 'Already exists: it belongs to another order. Give this one a value of its own.',
};

/** Fields that cannot be judged while another is unreadable or unknown. */
const orderFollowOns: Record<string, string[]> = {
  ...Object.fromEntries(doseInputs.map((key) => [key, ['materials']])),
  type: ['materials'],
  soldTo: ['provider', 'shipTo', 'room', 'materials'],
  shipTo: ['room', 'materials'],
  formulation: ['rate', 'materials'],
  applicationDate: ['validationDate'],
  sequence: ['parentOrderNumber'],
};

/** Joins the faults of an input with the broken rules, less those that the faults alone would explain. */
export function withoutFollowOns(
  faults: FieldError[],
  brokenRules: FieldError[],
  followOns = orderFollowOns,
): FieldError[] {
  const faulty = faults.map(rootKey);
  const following = faulty.flatMap((key) => followOns[key] ?? []);
  // What is wrong within a line, such as `materials.0.batchNumber`, follows from no other field.
  const isExplained = (error: FieldError): boolean =>
    faulty.includes(rootKey(error)) || following.includes(error.field);
  return [...faults, ...brokenRules.filter((error) => !isExplained(error))];
}
