import type { OrderForm, ShownFieldJson } from '../../api/routes/order-form.ts';
import { languageNames } from '../../domain/master-data/languages.ts';
import { binsOnOffer } from '../../domain/materials/bins.ts';
import { type OrderKey, orderFields } from '../../domain/orders/input.ts';
import type { FormField, FormFields, FormSection } from '../form/fields.ts';
import { keyOf } from '../keys.ts';

const recordKeys = `${keyOf('newRecord')} adds one, ${keyOf('editRecord')} edits it`;

/** In place of help that was written for a flag. */
const helps: Partial<Record<OrderKey, string>> = {
  provider: "by default the sold-to's",
  soldTo: recordKeys,
  shipTo: recordKeys,
  room: recordKeys,
  crop: '',
  selfApplication: 'the customer applies it',
  isHarvistaMaintenance: 'a service visit, with no treatment',
  accountManager: "by default the customer's",
  externalId: "the other system's id for it",
};

type Shown = Pick<ShownFieldJson, 'required' | 'choices' | 'fields'>;

function narrowed(field: FormField, { required, choices, fields }: Shown, labels: FormField['labels']): FormField {
  const inner = Object.entries(fields ?? {}).flatMap(([key, shown]) => {
    const own = field.fields?.[key];
    return own && shown ? [[key, narrowed(own, shown, labels)]] : [];
  });
  return {
    ...field,
    required,
    ...(choices && { choices, refersTo: undefined }),
    ...(choices && field.wire === 'number' && { labels, help: undefined }),
    ...(fields && { fields: Object.fromEntries(inner) }),
  };
}

/** The service's layout as the kit's sections. `own` has what only the screen knows of a field. */
export function sectionsOf(
  filled: OrderForm,
  crop: string | undefined,
  own: Partial<Record<OrderKey, Partial<FormField>>> = {},
): FormSection[] {
  const bins = binsOnOffer(filled.countryCode ?? '', crop);
  const binLabels = Object.fromEntries(bins.map(({ kg, label }) => [kg, `${label}, ${kg} kg`]));
  const fieldOf = (shown: ShownFieldJson): [string, FormField] => {
    const key = shown.key as OrderKey;
    const field: FormField = {
      ...narrowed(orderFields[key], shown, binLabels),
      ...(key in helps && { help: helps[key] }),
      ...(key === 'language' && { labels: languageNames }),
      missing: filled.errors.find((error) => error.field === key)?.message,
      neededFor: shown.requiredToRelease ? 'to release' : undefined,
      ...own[key],
      readOnly: shown.readOnly ?? own[key]?.readOnly,
    };
    return [key, field];
  };
  return filled.sections.map(({ title, fields }) => ({ title, fields: Object.fromEntries(fields.map(fieldOf)) }));
}

export function fieldsOf(sections: FormSection[]): FormFields {
  return Object.assign({}, ...sections.map(({ fields }) => fields));
}

export function labelsOf(keys: string[]): string {
  return keys
    .map((key) => (key === 'materials' ? 'Materials' : (orderFields[key as OrderKey]?.label ?? key)))
    .join(', ');
}
