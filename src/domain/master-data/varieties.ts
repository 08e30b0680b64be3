import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import { quantity } from '../materials/quantity.ts';

export const varietyFields = {
  name: field.text({ label: 'Name', required: true }),
  code: field.text({ label: 'Code', max: 40 }),
  harvista: field.boolean({ label: 'Offered on Harvista orders', help: 'true by default' }),
};

const dose = { places: 4, max: 100_000, allowZero: true };

export const varietyGroupFields = {
  name: field.text({ label: 'Name', required: true }),
  varieties: field.many(
    field.reference({
      label: 'Varieties',
      help: 'name, code or id; repeat it for several',
      flag: 'variety',
      refersTo: 'varieties',
    }),
  ),
  oz: quantity({ label: 'OZ', help: 'fl oz of DPA a bin, for the US; 0 means none', ...dose }),
  ml: quantity({ label: 'ML', help: 'mL of DPA a bin, for other countries; 0 means none', ...dose }),
};

/** A variety may not belong to two groups. */
export function groupedElsewhere(names: string[]): FieldError[] {
  const message = `There are some varieties in this group that already exists in another one: ${names.join(', ')}`;
  return names.length > 0 ? [{ field: 'varieties', message }] : [];
}
