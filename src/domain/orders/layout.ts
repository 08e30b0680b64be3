import type { Catalogue } from '../materials/catalogue.ts';
import { type Form, type Shown, treatmentForm } from '../materials/treatment-form.ts';
import { cropRefusal, parentOfSequence, sequencesOf, specialProcessOf } from './choices.ts';
import { detailGroups, detailKeys, featureOf, keysOf } from './details.ts';
import { enteredTreatmentKeys, treatmentOf } from './dose.ts';
import { shows } from './features.ts';
import type { OrderKey } from './input.ts';
import { isPlaced, type OrderDraft, type PlacedOrder } from './order.ts';
import { applying, type Requirement, toRelease, toSave } from './requirements.ts';
import { typesOfCountry } from './types.ts';

const sections = {
  Customer: ['type', 'provider', 'soldTo', 'shipTo', 'selfApplication', 'isHarvistaMaintenance', 'language'],
  'Room and treatment': ['room', 'crop', ...keysOf(detailGroups.options)],
  'Formulation and materials': [...enteredTreatmentKeys, 'materials'],
  Harvista: keysOf(detailGroups.harvista),
  Kits: keysOf(detailGroups.kits),
  Maintenance: keysOf(detailGroups.maintenance),
  Appointment: [
    ...(['applicationDate', 'applicationMinutes', 'applicator'] as const),
    ...(['validationDate', 'validationMinutes', 'validator', 'specialProcess'] as const),
  ],
  Sequence: ['sequence', 'parentOrderNumber', 'sequenceKind', 'sequenceAppAlert'],
  Contact: keysOf(detailGroups.contact),
  'Order reference': [
    'customerPO',
    ...keysOf(detailGroups.reference),
    ...(['accountManager', 'eskerId', 'externalOrigin', 'externalId'] as const),
  ],
  Harvest: keysOf(detailGroups.suggestions),
  Note: ['orderNote'],
} satisfies Record<string, OrderKey[]>;

/** Until the ship-to is known, so is not the country that decides the rest. */
const firstKeys: OrderKey[] = ['type', 'provider', 'soldTo', 'shipTo'];

const validates = (order: PlacedOrder): unknown => shows('validation', order) || order.validation || order.validator;

/** The fields that come and go with something other than their own feature. */
const conditions: Partial<Record<OrderKey, (order: PlacedOrder) => unknown>> = {
  selfApplication: (order) => shows('selfApplication', order),
  isHarvistaMaintenance: (order) => shows('maintenanceSwitch', order),
  validationDate: validates,
  validationMinutes: validates,
  validator: validates,
  parentOrderNumber: ({ sequence }) => sequence && parentOfSequence[sequence],
  approvedBy: ({ details }) => details.isFoc,
  isStrellaInstallationChecked: ({ type, details }) => type === 'STRELLA' || details.isStrella,
};

export interface ShownField extends Shown {
  key: OrderKey;
  /** It may be empty in a saved order, but not in a released one. */
  requiredToRelease: boolean;
}

export interface FormSection {
  title: string;
  fields: ShownField[];
}

function formOf(order: PlacedOrder, catalogue: Catalogue, crops: string[]): Form<OrderKey> {
  const treatment: Form<OrderKey> = treatmentForm(treatmentOf(order), catalogue);
  const choices: Partial<Record<OrderKey, string[]>> = {
    type: typesOfCountry(order.country),
    crop: crops.filter((crop) => !cropRefusal(crop, order)),
    sequence: sequencesOf(order),
    specialProcess: [specialProcessOf(order.type)],
  };
  const isShown = (key: OrderKey): unknown => {
    const feature = detailKeys.flatMap((each) => (each === key && featureOf(each)) || [])[0];
    return (!feature || shows(feature, order)) && (conditions[key]?.(order) ?? !(key in conditions));
  };
  const { 'Formulation and materials': _, ...others } = sections;
  const keys = Object.values(others).flat().filter(isShown);
  return { ...treatment, ...Object.fromEntries(keys.map((key) => [key, { required: false, choices: choices[key] }])) };
}

/** The sections and fields that an order shows, given what is entered so far. `crops` are those of its country. */
export function layoutOf(order: OrderDraft, catalogue: Catalogue, crops: string[] = []): FormSection[] {
  const form: Form<OrderKey> = isPlaced(order)
    ? formOf(order, catalogue, crops)
    : Object.fromEntries(firstKeys.map((key) => [key, { required: true }]));
  const keysOfRules = (requirements: Requirement[]): OrderKey[] => applying(requirements, order).map(({ key }) => key);
  const [saved, released] = [
    ['type', ...keysOfRules(toSave)],
    order.type === 'FRESHSTART' ? [] : keysOfRules(toRelease),
  ];
  const fieldOf = (key: OrderKey): ShownField[] => {
    const shown = form[key];
    const required = Boolean(shown?.required) || saved.includes(key);
    return shown ? [{ ...shown, key, required, requiredToRelease: required || released.includes(key) }] : [];
  };
  return Object.entries<OrderKey[]>(sections)
    .map(([title, keys]) => ({ title, fields: keys.flatMap(fieldOf) }))
    .filter(({ fields }) => fields.length > 0);
}

export function shownKeys(order: OrderDraft, catalogue: Catalogue): OrderKey[] {
  return layoutOf(order, catalogue).flatMap(({ fields }) => fields.map(({ key }) => key));
}
