import * as field from '../field-kinds.ts';
import type { Field, FieldOptions, Reference } from '../fields.ts';

export function providerField(options: Partial<FieldOptions> = {}): Field<Reference, 'reference', false> {
  return field.reference({
    label: 'Provider',
    help: 'plant or name',
    flag: 'provider',
    refersTo: 'providers',
    ...options,
  });
}
