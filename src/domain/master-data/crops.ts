import * as field from '../field-kinds.ts';
import type { Field, FieldOptions, Reference } from '../fields.ts';
import { crops } from '../materials/sample-catalogue.ts';

export const cropExists = 'Crop already created';

export function cropField(options: Partial<FieldOptions> = {}): Field<Reference, 'reference', false> {
  return field.reference({ label: 'Crop', flag: 'crop', placeholder: 'CROP', refersTo: 'crops', ...options });
}

/** Why a crop must keep its name and its place, if it must. */
export function whyCropStays(name: string): string | undefined {
  return crops.some((shipped) => shipped === name) ? `The rules of the order form refer to ${name}.` : undefined;
}
