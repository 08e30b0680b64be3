import { type Fields, isObject } from '../../domain/fields.ts';
import { valueAt } from '../../domain/objects.ts';
import { type Candidate, wordOf } from '../../resources/pickers.ts';
import { flagsOf, wordOfValue } from '../form/command.ts';
import { type FormField, type FormFields, isBlank, type Values } from '../form/fields.ts';

/** The key of a record that a command's argument names it by, where that is not its id. */
const namingKeys: Record<string, string> = {
  USER: 'username',
  NUMBER: 'number',
  PLANT: 'plant',
  COUNTRY: 'code',
  MANAGER: 'number',
  MATERIAL: 'number',
};

function formValue(field: FormField, value: unknown): unknown {
  if (Array.isArray(value)) return value.map((each) => formValue(field, each));
  if (!isObject(value)) return value;
  if (field.fields) return valuesOf(field.fields, value);
  const word = field.refersTo && wordOf(field.refersTo, value);
  return { label: String(value.name ?? word), reference: { id: Number(value.id) }, word } satisfies Candidate;
}

/** A record holds a field's value under its key, in its address, or spread out as in `shipToId` and `shipToName`. */
function valuesOf(fields: FormFields, item: Values): Values {
  const entries = Object.entries(fields).map(([key, field]) => {
    if (key in item) return [key, formValue(field, item[key])];
    const [id, name, number, plant] = ['Id', 'Name', 'Number', 'Plant'].map((part) => item[key + part]);
    if (id === undefined) return [key, valueAt(item, `address.${key}`)];
    const named =
      name ??
      Object.values(item)
        .flat()
        .find((each) => isObject(each) && each.id === id && each.plant);
    return [key, id && formValue(field, isObject(named) ? named : { id, name, number, plant })];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

/** What naming a record takes of its resource. */
export interface Naming<Item> {
  described: { form: Fields; fixed?: readonly string[] };
  key: { placeholder: string; field?: string };
  formValues?(item: Item): Values;
}

export function storedValues<Item>({ described, formValues }: Naming<Item>, item: Item): Values {
  return valuesOf(described.form, { ...(item as Values), ...formValues?.(item) });
}

/** The argument that names a record to a command, then any flags that say where to look for it. */
export function namingWords<Item>(resource: Naming<Item>, item: Item): string[] | undefined {
  const { form, fixed = [] } = resource.described;
  const { field: keyField, placeholder } = resource.key;
  const stored = storedValues(resource, item);
  const name = keyField ? stored[keyField] : valueAt(item, namingKeys[placeholder] ?? 'id');
  const place = flagsOf(form, stored, keyField ? fixed.filter((key) => key !== keyField) : []);
  const word = isBlank(name) ? undefined : wordOfValue(name);
  return word && place ? [word, ...place] : undefined;
}
