import type { Versioned } from '../../api/records.ts';
import { type Fields, isObject } from '../../domain/fields.ts';
import { valueAt } from '../../domain/objects.ts';
import { capitalized } from '../../domain/text.ts';
import { type Candidate, wordOf } from '../../resources/pickers.ts';
import type { RecordCalls, RecordResource } from '../../resources/record.ts';
import { flagsOf, wordOfValue } from '../form/command.ts';
import { type FormField, type FormFields, isBlank, type Values } from '../form/fields.ts';
import type { Form } from '../form/form.ts';
import { formDialog } from '../form/layers.tsx';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';

export interface RecordDialogOptions<Item> {
  /** The record to edit. Without one, a new one is made. */
  item?: Item;
  /** What a new one starts with. */
  values?: Values;
  /** Changes to its fields. `false` leaves one out. */
  fields?: Record<string, Partial<FormField> | false>;
  /** Its group of commands, as in `rooms`, for the status line. */
  command?: string;
  saved?(item: Item): void | Promise<void>;
}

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

function storedValues<Item>({ described, formValues }: Naming<Item>, item: Item): Values {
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

/** Creates or edits a record of any kind. An edit sends only what was changed, on the version that was read. */
export function recordDialog<Item extends Versioned, F extends Fields, Filters extends Fields, Sort extends string>(
  shell: Shell,
  resource: RecordResource<Item, F, Filters, Sort>,
  options: RecordDialogOptions<Item> = {},
): Dialog {
  const { form: described, fixed = [], noun } = resource.described;
  const calls = resource.calls(shell.session.api) as Required<RecordCalls<Item, Fields>>;
  const stored = (record: Item): Values => storedValues(resource, record);
  let { item } = options;
  const values = item ? stored(item) : (options.values ?? {});

  const shown = Object.entries(described).flatMap(([key, field]): [string, FormField][] => {
    const own = options.fields?.[key];
    // A field whose stored value cannot be shown would look empty.
    if (own === false || (!own && (field.flag === false || (item && !(key in values))))) return [];
    const readOnly = item && fixed.includes(key) ? `It is set when the ${noun[0]} is made.` : undefined;
    return [[key, { ...field, readOnly, ...own }]];
  });
  const fields = Object.fromEntries(shown);

  function commandWords({ model }: Form): string[] | undefined {
    const command = options.command?.split(' ');
    if (!command) return undefined;
    if (!item) {
      const given = Object.keys(model.input()).filter((key) => !isBlank(model.values[key]));
      const flags = flagsOf(described, model.values, given);
      return flags && [...command, 'create', ...flags];
    }
    const naming = namingWords(resource, item);
    const flags = flagsOf(described, model.values, Object.keys(model.changes()));
    return flags && naming && [...command, 'edit', ...naming, ...flags];
  }

  return formDialog(shell, {
    title: item ? `Edit ${noun[0]} ${resource.nameOf(item)}` : `New ${noun[0]}`,
    sections: [{ fields }],
    values,
    send: (input, { model }) =>
      item
        ? calls.update({ ...model.changes(), id: item.id, version: item.version } as never)
        : calls.create(input as never),
    async reread() {
      if (!item) return undefined;
      const now = await calls.get({ id: item.id });
      if (now.version === item.version) return undefined;
      item = now;
      return stored(now);
    },
    sent(saved, form) {
      const isSame = saved.version === item?.version;
      const text = `${capitalized(noun[0])} ${resource.nameOf(saved)} was ${isSame ? 'left as it is' : item ? 'changed' : 'created'}`;
      shell.done(text, isSame ? undefined : commandWords(form), resource.warnings?.(saved, item));
      return options.saved?.(saved);
    },
  });
}
