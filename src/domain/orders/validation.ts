import { fieldRoles } from '../access/roles.ts';
import type { FieldError } from '../errors.ts';
import { isShipTo, isSoldTo } from '../master-data/customers.ts';
import { isUnconfirmed } from '../materials/calculation.ts';
import type { Settings } from '../settings.ts';
import { anyOf } from '../text.ts';
import { countriesWith, countryShows, needsValidationDate, needsValidator } from './features.ts';
import { detailFeatures, detailFields, detailKeys } from './input.ts';
import type { OrderDraft } from './order.ts';
import { supportedOrderTypes, typesOfCountry } from './types.ts';

/** A field of the order input, and what is wrong with it, if anything. */
type Rule = [field: string, check: (order: OrderDraft) => string | false | null | undefined];

const disabledMessage =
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

const countryRules = detailKeys.flatMap((key): Rule[] => {
  const feature = detailFeatures[key];
  if (!feature) return [];
  const message = `${detailFields[key].label} is only for orders in ${anyOf(countriesWith(feature))}.`;
  return [
    [
      key,
      ({ country, details }) => (details[key] && country && !countryShows(country.code, feature) ? message : false),
    ],
  ];
});

const saveRules: Rule[] = [
  [
    'type',
    ({ type }) =>
      type &&
      !supportedOrderTypes.includes(type) &&
      `This version cannot check or dose ${type} orders. It creates ${anyOf(supportedOrderTypes)} orders.`,
  ],
  [
    'type',
    ({ type, country }) =>
      type && country && !typesOfCountry(country).includes(type) && `${country.name} does not offer ${type}.`,
  ],
  ['provider', ({ provider }) => !provider && 'Service provider must be selected'],
  ['soldTo', ({ soldTo }) => !soldTo && 'Sold To must be selected'],
  ['soldTo', ({ soldTo }) => soldTo && !isSoldTo(soldTo.type) && `${soldTo.name} is a ship-to only. Name its sold-to.`],
  ...customerRules('soldTo'),
  ['shipTo', ({ shipTo }) => !shipTo && 'Ship To must be selected'],
  ['shipTo', ({ shipTo }) => shipTo && !isShipTo(shipTo.type) && `${shipTo.name} is a sold-to only. Name its ship-to.`],
  ...customerRules('shipTo'),
  ['room', ({ room }) => !room && 'Room must be selected'],
  ['room', ({ room }) => room?.enabled === false && disabledMessage],
  ['crop', ({ crop }) => !crop && 'Crop must be selected'],
  ['crop', ({ crop, type }) => crop?.name === 'CHERRY' && type !== 'HARVISTA' && 'CHERRY is only for HARVISTA orders.'],
  [
    'crop',
    ({ crop, type, country }) =>
      crop?.name === 'BLUEBERRY' &&
      country?.code === 'US' &&
      type !== 'HARVISTA' &&
      'In the US, BLUEBERRY is only for HARVISTA orders.',
  ],
  ['formulation', ({ formulation }) => !formulation && 'Formulation must be selected'],
  assigneeRule('applicator'),
  assigneeRule('validator'),
  [
    'applicationDate',
    ({ application, validation }) =>
      validation && !application && 'Application data must be filled when Validation data is filled',
  ],
  [
    'validationDate',
    ({ application, validation }) =>
      application && validation && validation.at < application.at && 'The validation cannot be before the application.',
  ],
  [
    'parentOrderNumber',
    ({ sequence, parentOrderNumber }) =>
      (sequence === 'SECOND' || sequence === 'THIRD') &&
      !parentOrderNumber &&
      `A ${sequence} order needs a parent order.`,
  ],
  [
    'parentOrderNumber',
    ({ sequence, parentOrderNumber }) =>
      parentOrderNumber !== null &&
      !['SECOND', 'THIRD', 'REAPP'].includes(sequence ?? '') &&
      'Only a SECOND, THIRD or REAPP order has a parent order.',
  ],
  ...countryRules,
];

const releaseRules: Rule[] = [
  ['applicationDate', ({ application }) => !application && '"Application Date" field can\'t be empty'],
  ['applicator', ({ applicator }) => !applicator && 'Applicator must be selected'],
  [
    'validationDate',
    ({ validation, validator, country }) =>
      !validation &&
      (validator || (country && needsValidationDate(country))) &&
      '"Validation Date" field can\'t be empty',
  ],
  [
    'validator',
    ({ validator, country }) => !validator && country && needsValidator(country) && 'Validator must be selected',
  ],
  ['approvedBy', ({ details }) => details.isFoc && !details.approvedBy && 'Approved By is required for FOC orders'],
];

function broken(rules: Rule[], order: OrderDraft): FieldError[] {
  return rules.flatMap(([field, check]) => {
    const message = check(order);
    return message ? [{ field, message }] : [];
  });
}

/** What keeps an order from being saved. */
export function validateOrder(order: OrderDraft): FieldError[] {
  return broken(saveRules, order);
}

/** What else keeps it from being released to work. */
export function validateRelease(order: OrderDraft, settings: Pick<Settings, 'doses.strict'>): FieldError[] {
  const basis = order.calculation?.basis;
  const unconfirmed =
    `The dose rests on ${basis} values, so the order cannot be released. ` +
    'For a trial, a super admin can allow it with "planner settings set doses.strict false".';
  const doseRule: Rule = ['materials', () => settings['doses.strict'] && basis && isUnconfirmed(basis) && unconfirmed];
  return broken([...releaseRules, doseRule], order);
}

/** Fields that cannot be judged while another is unreadable or unknown. */
const followOns: Record<string, string[]> = {
  soldTo: ['provider', 'shipTo', 'room'],
  shipTo: ['room'],
  applicationDate: ['validationDate'],
  sequence: ['parentOrderNumber'],
};

/** Joins the faults of an input with the broken rules, less those that the faults alone would explain. */
export function withoutFollowOns(faults: FieldError[], brokenRules: FieldError[]): FieldError[] {
  const explained = faults.flatMap(({ field }) => [field, ...(followOns[field] ?? [])]);
  return [...faults, ...brokenRules.filter(({ field }) => !explained.includes(field))];
}
