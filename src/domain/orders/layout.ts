import type { Catalogue } from '../materials/catalogue.ts';
import { type Form, type Shown, treatmentForm } from '../materials/treatment-form.ts';
import { cropRefusal, parentOfSequence, sequencesOf, specialProcessOf } from './choices.ts';
import { contactKeys, detailGroups, featureOf, isDetailKey, keysOf } from './details.ts';
import { enteredTreatmentKeys, treatmentOf } from './dose.ts';
import { shows } from './features.ts';
import { firstStatus } from './form.ts';
import { type OrderKey, orderKeys } from './input.ts';
import { isPlaced, type OrderDraft, type PlacedOrder } from './order.ts';
import { requiredKeys, toRelease, toSaveIn } from './requirements.ts';
import { whyNeverReleased } from './transitions.ts';
import { typesOfCountry } from './types.ts';

interface ShownField extends Shown {
  key: OrderKey;
  /** It may be empty in a saved order, but not in a released one. */
  requiredToRelease: boolean;
}

interface FormSection {
  title: string;
  fields: ShownField[];
}

const treatmentSection: OrderKey[] = [...enteredTreatmentKeys, 'materials'];
const application: OrderKey[] = ['applicationDate', 'applicationMinutes', 'applicator'];
const validation: OrderKey[] = ['validationDate', 'validationMinutes', 'validator'];
const otherReferences: OrderKey[] = ['accountManager', 'eskerId', 'externalOrigin', 'externalId'];

const sections: Record<string, OrderKey[]> = {
  Customer: ['type', 'provider', 'soldTo', 'shipTo', 'selfApplication', 'isHarvistaMaintenance', 'language'],
  'Room and treatment': ['room', 'crop', ...keysOf(detailGroups.options)],
  'Formulation and materials': treatmentSection,
  Harvista: keysOf(detailGroups.harvista),
  Kits: keysOf(detailGroups.kits),
  Maintenance: keysOf(detailGroups.maintenance),
  Appointment: [...application, ...validation, 'specialProcess'],
  Sequence: ['sequence', 'parentOrderNumber', 'sequenceKind', 'sequenceAppAlert'],
  Contact: contactKeys,
  'Order reference': ['customerPO', ...keysOf(detailGroups.reference), ...otherReferences],
  Harvest: keysOf(detailGroups.suggestions),
  Note: ['orderNote'],
};

/** The rest depends on the type and on the ship-to's country. */
const firstKeys: OrderKey[] = ['type', 'provider', 'soldTo', 'shipTo'];

const isValidated = (order: PlacedOrder): unknown => shows('validation', order) || order.validation || order.validator;

/** The fields that come and go with something other than their own feature. One that is filled stays, to be cleared. */
const conditions: Partial<Record<OrderKey, (order: PlacedOrder) => unknown>> = {
  selfApplication: (order) => shows('selfApplication', order),
  isHarvistaMaintenance: (order) => shows('maintenanceSwitch', order),
  validationDate: isValidated,
  validationMinutes: isValidated,
  validator: isValidated,
  parentOrderNumber: ({ sequence }) => sequence && parentOfSequence[sequence],
  approvedBy: ({ details }) => details.isFoc || details.approvedBy,
  isStrellaInstallationChecked: ({ type, details }) =>
    type === 'STRELLA' || details.isStrella || details.isStrellaInstallationChecked,
};

function isShown(key: OrderKey, order: PlacedOrder): boolean {
  const feature = isDetailKey(key) && featureOf(key);
  if (feature && !shows(feature, order)) return false;
  const condition = conditions[key];
  return !condition || Boolean(condition(order));
}

function formOf(order: OrderDraft, catalogue: Catalogue, crops: string[]): Form<OrderKey> {
  if (!isPlaced(order)) return Object.fromEntries(firstKeys.map((key) => [key, { required: true }]));
  const choices: Partial<Record<OrderKey, string[]>> = {
    type: typesOfCountry(order.country),
    crop: crops.filter((crop) => !cropRefusal(crop, order)),
    sequence: sequencesOf(order),
    specialProcess: [specialProcessOf(order.type)],
  };
  const keys = orderKeys.filter((key) => !treatmentSection.includes(key) && isShown(key, order));
  return {
    ...Object.fromEntries(keys.map((key) => [key, { required: key === 'type', choices: choices[key] }])),
    ...treatmentForm(treatmentOf(order), catalogue),
  };
}

/** The sections and fields that an order shows, given what is entered so far. The crop is chosen among `crops`. */
export function layoutOf(
  order: OrderDraft,
  catalogue: Catalogue,
  crops: string[] = [],
  status = firstStatus(order),
): FormSection[] {
  const form = formOf(order, catalogue, crops);
  const neededToSave = requiredKeys(toSaveIn(status), order);
  const neededToRelease = whyNeverReleased(order.type) ? [] : requiredKeys(toRelease, order);
  const fieldOf = (key: OrderKey): ShownField[] => {
    const shown = form[key];
    if (!shown) return [];
    const required = shown.required || neededToSave.includes(key);
    return [{ ...shown, key, required, requiredToRelease: required || neededToRelease.includes(key) }];
  };
  return Object.entries(sections)
    .map(([title, keys]) => ({ title, fields: keys.flatMap(fieldOf) }))
    .filter(({ fields }) => fields.length > 0);
}

export function shownKeys(order: OrderDraft, catalogue: Catalogue): OrderKey[] {
  return Object.keys(formOf(order, catalogue, [])) as OrderKey[];
}
