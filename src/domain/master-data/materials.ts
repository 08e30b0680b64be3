import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import { type Basis, isGrams, type MaterialType, materialTypes } from '../materials/calculation.ts';
import { type Material, materialKeys } from '../materials/catalogue.ts';
import { type Formulation, formulationField } from '../materials/formulations.ts';
import { quantity } from '../materials/quantity.ts';
import { anyOf } from '../text.ts';
import { rateFormulations } from './use-rates.ts';

export const materialFields = {
  number: field.text({ label: 'Material number', required: true, max: 40, placeholder: 'NUMBER' }),
  name: field.text({ label: 'Name', required: true }),
  materialType: field.choice(materialTypes, { label: 'Type', flag: 'type', required: true }),
  formulation: formulationField,
  contentSize: quantity({
    label: 'Content',
    help: 'of a pack, its grams; of an activator or a ProPack, the packs that one serves; else 1',
    required: true,
    places: 4,
    max: 100_000,
  }),
  unit: field.text({ label: 'Unit', help: 'of the content, such as g, L or packs', required: true, max: 20 }),
  key: field.choice(materialKeys, {
    label: 'Key',
    help: 'by which a calculator finds it, such as heatingBlock',
    placeholder: 'KEY',
  }),
  enabled: field.boolean({ label: 'Enabled' }),
};

const packFormulations: Partial<Record<MaterialType, readonly Formulation[]>> = {
  POUCH: ['POUCHES'],
  TABS: ['SMARTTABS'],
  PROTABS: ['PROTABS_YELLOW', 'PROTABS_PINK'],
};

/** Most types of pack belong to one formulation, which then need not be named. */
export function impliedFormulation(type: MaterialType): Formulation | null {
  const [only, second] = packFormulations[type] ?? [];
  return second ? null : (only ?? null);
}

/** What would make the SmartFresh calculator miss or misread a material. */
export function materialErrors(
  material: Pick<Material, 'materialType' | 'formulation'> & { unit: string | null },
): FieldError[] {
  const { materialType, formulation, unit } = material;
  const ofPack = packFormulations[materialType];
  const allowed = materialType === 'ACTIVATOR' || materialType === 'PROPACK' ? rateFormulations : ofPack;
  const errors: FieldError[] = [];
  if (allowed && !allowed.some((each) => each === formulation)) {
    errors.push({ field: 'formulation', message: `The type ${materialType} belongs to ${anyOf(allowed)}.` });
  }
  if (ofPack && unit && !isGrams(unit)) {
    errors.push({ field: 'unit', message: 'The content of a pack must be in g.' });
  }
  return errors;
}

/** Entering a new number vouches for it. Sending the stored one back, as a rename by file does, vouches for nothing. */
export function basisAfter(
  entered: string | null | undefined,
  stored: string | undefined,
  basis: Basis | undefined,
): Basis {
  return basis && (entered === undefined || entered === stored) ? basis : 'catalogue';
}
