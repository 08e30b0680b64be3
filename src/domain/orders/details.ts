import * as field from '../field-kinds.ts';
import { type Field, type Fields, Problem, type ValuesOf } from '../fields.ts';
import { defaultTaskMinutes, longestTaskDays } from '../planning/tasks.ts';
import type { FeatureName } from './features.ts';
import { maintenanceMotives } from './lists.ts';

const digits = (label: string, wrong: string): Field<string, 'text', false> =>
  field.parsed({ label, placeholder: 'DIGITS' }, (text) => (/^\d{1,30}$/.test(text) ? text : new Problem(wrong)));

const checkbox = (label: string): Field<boolean, 'boolean', false> => field.boolean({ label });

const minutes = (label: string): Field<number, 'number', false> =>
  field.integer({
    label,
    help: `how long it takes; ${defaultTaskMinutes} by default`,
    min: 1,
    max: longestTaskDays * 24 * 60,
  });

/** Fields that show only where a feature does. */
function only<F extends Fields>(feature: FeatureName, fields: F): F {
  return Object.fromEntries(Object.entries(fields).map(([key, each]) => [key, { ...each, feature }])) as Fields as F;
}

const contact = {
  contactFirstname: field.text({ label: 'Contact first name' }),
  contactLastname: field.text({ label: 'Contact last name' }),
  contactPhone: field.text({ label: 'Contact phone' }),
  contactNumber: digits('Contact number', 'Contact number must be only numbers'),
};

const payer = {
  payerName: field.text({ label: 'Payer name' }),
  payerNumber: field.text({ label: 'Payer number' }),
};

const reference = {
  ...only('servProviderReference', { servProviderReference: field.text({ label: 'Provider reference' }) }),
  ...only('aficOrderNumber', { aficOrderNumber: field.text({ label: 'AFIC order number' }) }),
  ...only('ddt', { ddtNumber: field.text({ label: 'DDT number' }), ddtDate: field.day({ label: 'DDT date' }) }),
  ...only('freshCloudId', { freshCloudId: field.text({ label: 'FreshCloud id' }) }),
  ...only('payer', payer),
  ...only('volumeConf', { volumeConf: checkbox('Volume confirmed') }),
  ...only('foc', { isFoc: checkbox('Free of charge'), approvedBy: field.text({ label: 'Approved by' }) }),
};

const options = {
  ...only('strella', { isStrella: checkbox('With Strella') }),
  ...only('strellaInstallation', { isStrellaInstallationChecked: checkbox('Strella installation') }),
  ...only('otherProducts', {
    isActiMist: field.boolean({ label: 'With ActiMist', flag: 'is-actimist' }),
    isDpaFog: checkbox('With DPA fog'),
    isStorEdge: field.boolean({ label: 'With StorEdge', flag: 'is-storedge' }),
  }),
  ...only('serviceOptions', {
    extraSampling: checkbox('Extra sampling'),
    stockTransferApplication: checkbox('Stock transfer'),
    lightServiceApplication: checkbox('Light service'),
  }),
};

const harvista = {
  ...only('orchard', {
    orchard: field.text({ label: 'Orchard' }),
    parcel: digits('Parcel', 'is not a valid number'),
    hectares: field.decimal({ label: 'Hectares', places: 2, max: 100_000 }),
    rowSpacing: field.decimal({ label: 'Row spacing', help: 'in metres', places: 2, max: 100 }),
    harvistaVarieties: field.many(field.text({ label: 'Varieties', placeholder: 'NAME' })),
  }),
  ...only('sprayers', {
    sprayerType: field.choice(['AGROFRESH', 'CUSTOMER', 'CHERRY'], { label: 'Sprayer type' }),
    sprayer: field.text({ label: 'Sprayer' }),
  }),
  ...only('starchSampling', { starchSampling: checkbox('Starch sampling') }),
};

const kits = only('kits', {
  kitApp: checkbox('Application kit'),
  kitAppDw: checkbox('Application kit DW'),
  kitAppVlvSet: checkbox('Valve set'),
  kitAppDemaPump: checkbox('Dema pump'),
  kitPumps: checkbox('Pumps'),
  kitTank15: checkbox('Tank 15'),
  kitTank30: checkbox('Tank 30'),
  kitTank40: checkbox('Tank 40'),
  kitFrame: checkbox('Frame'),
  kitScales: checkbox('Scales'),
  kitPlumbing: checkbox('Plumbing'),
  kitMixer: checkbox('Mixer'),
  kitCalibrationTubes: checkbox('Calibration tubes'),
  kitInstalation2021: field.choice(['0', '1', '2', '3'], { label: 'Kit installation 2021', placeholder: 'N' }),
});

const maintenance = only('maintenance', {
  harvistaMaintenance: field.many(
    field.choice(maintenanceMotives, {
      label: 'Maintenance motives',
      aliases: Object.fromEntries(maintenanceMotives.map((motive, index) => [index + 1, motive])),
    }),
  ),
});

const suggestions = {
  suggestedVariety: field.text({ label: 'Suggested variety', placeholder: 'NAME' }),
  suggestedStartHarvestingDate: field.day({ label: 'Suggested start of harvest' }),
  suggestedStartRoomFillingDate: field.day({ label: 'Suggested start of filling' }),
};

export const detailGroups = { contact, reference, options, harvista, kits, maintenance, suggestions };

/** The plain values of an order: stored, shown and exported as they are. A new one is a line in one of the groups. */
export const detailFields = {
  customerPO: field.text({ label: 'Customer PO' }),
  orderNote: field.text({ label: 'Note', max: 500, tooLong: 'Order note is greater than 500 characters' }),
  eskerId: field.text({ label: 'Esker id' }),
  applicationMinutes: minutes('Application minutes'),
  validationMinutes: minutes('Validation minutes'),
  sequenceAppAlert: checkbox('Sequence alert'),
  ...only('sequenceKind', { sequenceKind: field.text({ label: 'Sequence kind' }) }),
  ...contact,
  ...reference,
  ...options,
  ...harvista,
  ...kits,
  ...maintenance,
  ...suggestions,
};
export type OrderDetails = ValuesOf<typeof detailFields>;
export type DetailKey = keyof typeof detailFields;

export function keysOf<F extends Fields>(fields: F): (keyof F & string)[] {
  return Object.keys(fields);
}
export const detailKeys = keysOf(detailFields);
export const contactKeys = keysOf(contact);
export const payerKeys = keysOf(payer);

/** The references that a search finds an order by. */
export const searchedKeys = [
  'customerPO',
  'servProviderReference',
  'aficOrderNumber',
  'ddtNumber',
  'freshCloudId',
  'eskerId',
] as const satisfies DetailKey[];

export function isDetailKey(key: string): key is DetailKey {
  return Object.hasOwn(detailFields, key);
}

export function featureOf(key: DetailKey): FeatureName | undefined {
  return Reflect.get(detailFields[key], 'feature');
}
