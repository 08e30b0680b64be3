import { readFields } from '../../src/domain/fields.ts';
import { sampleMaterials } from '../../src/domain/materials/sample-catalogue.ts';
import { calculate } from '../../src/domain/materials/treatment.ts';
import { treatmentFields } from '../../src/domain/materials/treatment-fields.ts';

const rate = (formulation, level, gramsPerM3) => ({ formulation, level, gramsPerM3, basis: 'sample' });
const group = (name, varieties, oz, ml) => ({ name, varieties, oz, ml, ozBasis: 'catalogue', mlBasis: 'sample' });

export const catalogue = {
  rates: [
    rate('POUCHES', 'LOW', '0.03'),
    rate('POUCHES', 'HIGH', '0.07'),
    rate('PROTABS_PINK', 'MEDIUM', '0.05'),
    rate('SMARTTABS', null, '0.05'),
  ],
  materials: sampleMaterials.map((material, index) => ({ ...material, id: index + 1 })),
  varietyGroups: [group('Reds', ['Gala', 'Fuji'], '1.5', '45'), group('Greens', ['Granny Smith'], '2.25', '66.5')],
  confirmed: {},
};
export const confirmedMaterials = catalogue.materials.map((material) => ({ ...material, basis: 'catalogue' }));

const regionOf = { CL: 2, AR: 2, BR: 2, US: 3, CA: 3, AU: 4, NZ: 4 };

/** Reads an input as the service would, and calculates it: by default for apples, in 1,000 m³ that hold 2,000 bins. */
export function dosed(type, country, input, { room = {}, crop = 'APPLE', catalogue: given = catalogue, ...more } = {}) {
  const { values, errors } = readFields(treatmentFields, input);
  if (errors.length > 0) return { calculation: null, edited: null, errors };
  const treatment = {
    type,
    country: { code: country, region: regionOf[country] ?? 1 },
    crop: { id: 1, name: crop },
    room: room && { volume: '1000', unit: 'M3', capacity: '2000', capacityUnit: 'BINS', ...room },
    values,
    ...more,
  };
  return calculate(treatment, given);
}

export const errorsOf = ({ errors }) => Object.fromEntries(errors.map(({ field, message }) => [field, message]));
export const stepsOf = ({ calculation }) => calculation.steps.map(({ value, unit }) => `${value} ${unit}`);

/** The quantity needed of each material, by its name less "Sample". */
export const linesOf = ({ calculation }) =>
  Object.fromEntries(calculation.materials.map((line) => [line.name.replace('Sample ', ''), line.quantityNeeded]));
