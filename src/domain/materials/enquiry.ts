import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import type { ValuesOf } from '../fields.ts';
import { countryField } from '../master-data/countries.ts';
import { defaultVolumeUnit, roomFields } from '../master-data/rooms.ts';
import { type OrderType, orderTypes } from '../orders/types.ts';
import { type Calculation, type MaterialLine, type Step, unitOfQuantity, weakest } from './calculation.ts';
import type { Catalogue } from './catalogue.ts';
import { calculatorsOf, programmes } from './programmes.ts';
import { unconfirmedIn } from './release.ts';
import { calculate } from './treatment.ts';
import { type Treatment, treatmentFields } from './treatment-fields.ts';

/** A calculation without an order: the keys of the order input that bear on a dose, and a room's stand-ins. */
export const enquiryFields = {
  type: field.choice(orderTypes, { label: 'Order type', placeholder: 'TYPE' }),
  crop: field.reference({ label: 'Crop', help: 'such as APPLE' }),
  country: countryField({ label: 'Country', help: 'in place of a ship-to' }),
  volume: { ...roomFields.volume, help: "in place of a room's", required: false },
  unit: { ...roomFields.unit, help: "by default the room's, else the country's" },
  shipTo: field.reference({ label: 'Ship to', help: 'SAP number or exact name', placeholder: 'CUSTOMER' }),
  soldTo: field.reference({ label: 'Sold to', help: 'if it is the ship-to as well', placeholder: 'CUSTOMER' }),
  room: field.reference({ label: 'Room', help: "one of the ship-to's" }),
  ...treatmentFields,
  isActiMist: field.boolean({ label: 'With ActiMist as an add-on' }),
  isDpaFog: field.boolean({ label: 'With DPA as an add-on' }),
};
export type Enquiry = ValuesOf<typeof enquiryFields>;

type Records = Pick<Treatment, 'country' | 'crop' | 'room'>;

function impliedType({ formulation, xedathaneRate, ecoFog, actimist }: Enquiry): OrderType {
  if (formulation === 'XEDATHANE' || formulation === 'ECOFOG') return formulation;
  if (formulation) return 'SMARTFRESH';
  if (xedathaneRate) return 'XEDATHANE';
  if (ecoFog) return 'ECOFOG';
  if (!actimist) return 'SMARTFRESH';
  return !actimist.type && actimist.binsSizes?.some(({ dpaVariety }) => dpaVariety) ? 'DPA' : 'ACTIMIST';
}

function spaceOf({ volume, unit }: Enquiry, { country, room }: Records): Treatment['room'] {
  if (!volume) return room;
  return {
    capacity: null,
    capacityUnit: null,
    ...room,
    volume,
    unit: unit ?? room?.unit ?? defaultVolumeUnit(country.code),
  };
}

function gaps(treatment: Treatment, { volume, unit }: Enquiry): FieldError[] {
  const { type, crop, room, values } = treatment;
  const { calculator, crops } = programmes[type];
  const isSmartFresh = calculator === 'smartFresh';
  const rules: [unknown, field: string, message: string][] = [
    [isSmartFresh && !crop, 'crop', 'Crop must be selected'],
    [crops && crop && !crops.includes(crop.name), 'crop', `${type} is only for ${crops?.join(' and ')}.`],
    [isSmartFresh && !room, 'volume', 'Give a volume, or a ship-to and its room.'],
    [
      room && !volume && unit && unit !== room.unit,
      'unit',
      `The room is measured in ${room?.unit}. Give a volume in ${unit}, or leave the unit out.`,
    ],
    [isSmartFresh && !values.formulation, 'formulation', 'Formulation must be selected'],
    [
      calculatorsOf(treatment).length === 0 && !values.materials?.length,
      'type',
      `${type} orders have no calculator: their materials are entered by hand.`,
    ],
  ];
  return rules.flatMap(([broken, field, message]) => (broken ? [{ field, message }] : []));
}

function asTyped(edited: MaterialLine[]): Calculation {
  const steps = edited.map((line): Step => {
    const { name, quantityNeeded, basis } = line;
    return { label: name, formula: 'entered by hand', value: quantityNeeded, unit: unitOfQuantity(line), basis };
  });
  const basis = weakest(steps.map((step) => step.basis));
  return { basis, materials: edited, steps, warnings: [], unconfirmed: unconfirmedIn({ calculation: null, edited }) };
}

/** The calculation, or everything that is wrong with the enquiry. */
export function answerEnquiry(enquiry: Enquiry, records: Records, catalogue: Catalogue): Calculation | FieldError[] {
  const treatment: Treatment = {
    ...records,
    type: enquiry.type ?? impliedType(enquiry),
    room: spaceOf(enquiry, records),
    values: enquiry,
    // Who brings the materials is no matter here.
    hasApplicator: true,
    isActiMist: enquiry.isActiMist,
    isDpaFog: enquiry.isDpaFog,
  };
  const { calculation, edited, errors } = calculate(treatment, catalogue, { standalone: true });
  const missing = gaps(treatment, enquiry);
  const wrong = [...missing, ...errors.filter((error) => !missing.some(({ field }) => field === error.field))];
  if (wrong.length > 0) return wrong;
  if (!calculation) return edited ? asTyped(edited) : [{ field: 'actimist', message: 'Give the bins of the add-on.' }];
  const aside = edited ? ['These are the recommended materials, not those entered by hand.'] : [];
  return { ...calculation, warnings: [...calculation.warnings, ...aside] };
}
