import { fieldRoles } from '../access/roles.ts';
import type { FieldError } from '../errors.ts';
import { isShipTo, isSoldTo } from '../master-data/customers.ts';
import { doseReleaseErrors } from '../materials/release.ts';
import type { Settings } from '../settings.ts';
import { anyOf } from '../text.ts';
import { cropRefusal, forcedType, parentOfSequence, sequenceFeatures, specialProcessOf } from './choices.ts';
import { detailFields, detailKeys, featureOf } from './details.ts';
import { doseInputs, isDoseStale } from './dose.ts';
import { shows, whereShown } from './features.ts';
import { type OrderKey, rootKey } from './input.ts';
import { isPlaced, type OrderDraft, type PlacedOrder } from './order.ts';
import { plannedMaterials } from './planned.ts';
import { toRelease, toSave, unmet, whenNamed } from './requirements.ts';
import { statuses } from './status.ts';
import { type OrderType, typesOfCountry } from './types.ts';

/** A field of the order input, and what is wrong with it, if anything. */
type Rule<Order = OrderDraft> = [field: OrderKey, check: (order: Order) => string | false | null | undefined];

export const disabledMessage =
  'ShipTo, SoldTo or Room was disabled by another Planner. Please close this order and open it again.';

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
    if (!user.enabled) return `${user.username} is disabled.`;
    if (!fieldRoles.includes(user.role)) return `${user.username} must have the role ${anyOf(fieldRoles)}.`;
    return (
      provider && !user.providerIds.includes(provider.id) && `${user.username} does not work for ${provider.name}.`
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
  ['accountManager', ({ accountManager: manager }) => manager?.enabled === false && `${manager.name} is disabled.`],
  [
    'validationDate',
    ({ application, validation }) =>
      application && validation && validation.at < application.at && 'The validation cannot be before the application.',
  ],
  [
    'parentOrderNumber',
    ({ sequence, parentOrderNumber }) =>
      parentOrderNumber !== null &&
      !(sequence && parentOfSequence[sequence]) &&
      'Only a SECOND, THIRD or REAPP order has a parent order.',
  ],
  [
    'specialProcess',
    ({ type, specialProcess }) =>
      type &&
      specialProcess &&
      specialProcess !== specialProcessOf(type) &&
      `A ${type} order cannot be a ${specialProcess}.`,
  ],
];

function typeRefusal({ type, country }: PlacedOrder): string | undefined {
  const offered = typesOfCountry(country);
  if (offered.includes(type)) return undefined;
  const others = anyOf([forcedType(type, country) ?? offered].flat());
  return `${country.name} does not offer ${type}. ${others ? `Use ${others}.` : 'It has no type switched on.'}`;
}

const placeRules: Rule<PlacedOrder>[] = [
  ['type', typeRefusal],
  ['crop', (order) => order.crop && cropRefusal(order.crop.name, order)],
  [
    'sequence',
    (order) => {
      const feature = order.sequence && sequenceFeatures[order.sequence];
      return feature && !shows(feature, order) && `${order.sequence} is only for ${whereShown(feature)}.`;
    },
  ],
  ...detailKeys.flatMap((key): Rule<PlacedOrder>[] => {
    const feature = featureOf(key);
    const refusal = (order: PlacedOrder): string | false =>
      feature !== undefined &&
      key in order.details &&
      !shows(feature, order) &&
      `${detailFields[key].label} is only for ${whereShown(feature)}.`;
    return feature ? [[key, refusal]] : [];
  }),
];

const calculatedTypes: OrderType[] = ['SMARTFRESH', 'FRESHSTART', 'XEDATHANE', 'ECOFOG', 'ACTIMIST', 'DPA'];

const doseRules: Rule<PlacedOrder>[] = [
  [
    'materials',
    (order) =>
      calculatedTypes.includes(order.type) &&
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
  return [
    ...(isPlaced(order) ? broken(placeRules, order) : []),
    ...broken(rules, order),
    ...unmet(status === statuses.created.code ? toSave : [...toSave, ...whenNamed], order),
  ];
}

/** What else keeps it from being released to work. */
export function validateRelease(order: OrderDraft, settings: Pick<Settings, 'doses.strict'>): FieldError[] {
  return [
    ...unmet(toRelease, order),
    ...(isPlaced(order) ? broken(doseRules, order) : []),
    ...doseReleaseErrors(order, settings),
  ];
}

/** Fields that cannot be judged while another is unreadable or unknown. */
const followOns: Record<string, string[]> = {
  ...Object.fromEntries(doseInputs.map((key) => [key, ['materials']])),
  soldTo: ['provider', 'shipTo', 'room', 'materials'],
  shipTo: ['room', 'materials'],
  formulation: ['rate', 'materials'],
  applicationDate: ['validationDate'],
  sequence: ['parentOrderNumber'],
};

/** Joins the faults of an input with the broken rules, less those that the faults alone would explain. */
export function withoutFollowOns(faults: FieldError[], brokenRules: FieldError[]): FieldError[] {
  const explained = faults.map(rootKey).flatMap((key) => [key, ...(followOns[key] ?? [])]);
  return [...faults, ...brokenRules.filter((error) => !explained.includes(rootKey(error)))];
}
