import type { OrderForm, ShownFieldJson } from '../../api/routes/order-form.ts';
import type { Field } from '../../domain/fields.ts';
import { valueAt } from '../../domain/objects.ts';
import { isFilled, type OrderKey, orderFields } from '../../domain/orders/input.ts';

/** One value to ask for. `path` is where it goes in the input, such as `actimist.binsSizes.0.numberBinsRoom`. */
export interface Question {
  path: string;
  field: Field;
  /** Asks whether to add the row at `path`. */
  addsRow?: true;
}

type Shown = Pick<ShownFieldJson, 'required' | 'choices' | 'fields'>;

/** Optional, but part of nearly every order that has them. */
const usual: string[] = ['room', 'harvistaType', 'customerPO', 'orderNote'];

function questionsOf(path: string, field: Field, { required, choices, fields }: Shown, input: object): Question[] {
  if (!field.fields) {
    return [{ path, field: { ...field, required, ...(choices && { choices, refersTo: undefined }) } }];
  }
  const inner = (at: string): Question[] =>
    Object.entries(fields ?? {}).flatMap(([key, shown]) =>
      shown && key !== 'label' ? questionsOf(`${at}.${key}`, field.fields?.[key] as Field, shown, input) : [],
    );
  if (!field.maxRows) return inner(path);
  const count = Math.max(1, (valueAt(input, path) as unknown[] | undefined)?.length ?? 0);
  const rows = Array.from({ length: count }, (_, index) => inner(`${path}.${index}`)).flat();
  return count < field.maxRows ? [...rows, { path: `${path}.${count}`, field, addsRow: true }] : rows;
}

/** The questions of a walk through the form, in its order. `opened` are the fields that the user chose to fill. */
export function questionsOfForm(form: OrderForm, input: object, opened: Set<string>): Question[] {
  const fields = form.sections.flatMap((section) => section.fields);
  const isWanted = ({ key, requiredToRelease }: ShownFieldJson): boolean => {
    if (opened.has(key)) return true;
    // The provider comes with the customer, as a rule.
    if (key === 'provider' && !form.shipTo) return false;
    return (requiredToRelease || usual.includes(key)) && !isFilled(form.values[key]) && !(key in input);
  };
  return fields
    .filter(isWanted)
    .flatMap((shown) => questionsOf(shown.key, orderFields[shown.key as OrderKey], shown, input));
}
