import type { Versioned } from '../../api/records.ts';
import type { Fields } from '../../domain/fields.ts';
import { capitalized } from '../../domain/text.ts';
import type { RecordCalls, RecordResource } from '../../resources/record.ts';
import { flagsOf } from '../form/command.ts';
import { type FormField, type FormFields, type FormSection, inputOf, isBlank, type Values } from '../form/fields.ts';
import { type FormLayerOptions, formDialog, formScreen } from '../form/layers.tsx';
import type { FormModel, ModelOptions } from '../form/model.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { namingWords, storedValues } from './record-values.ts';

type FieldChanges = Record<string, Partial<FormField> | false>;

export interface RecordDialogOptions<Item> extends Pick<ModelOptions, 'check' | 'edited'> {
  /** The record to edit. Without one, a new one is made. */
  item?: Item;
  /** What a new one starts with. */
  values?: Values;
  /** Changes to its fields. `false` leaves one out. */
  fields?: FieldChanges | ((values: Values) => FieldChanges);
  /** Fields that only the form has. They are not sent, but `toRoute` may make something of them. */
  extra?: { fields: FormFields; of?(item: Item): Values };
  /** Gives the values to send, from those that were given or changed. */
  toRoute?(values: Values): Values;
  /** The defaults that the service would take. */
  implied?(input: Values): Promise<Values>;
  /** The keys under each title. Any other field is left out. */
  sections?: Record<string, string[]>;
  /** Its group of commands, as in `rooms`, for the status line. */
  command?: string;
  /** In place of "Room CA 1 was created". */
  said?(saved: Item): string;
  saved?(item: Item): void | Promise<void>;
}

type Resource<Item extends Versioned> = Pick<
  RecordResource<Item>,
  'described' | 'calls' | 'key' | 'nameOf' | 'warnings' | 'formValues'
>;

function sectionsOf<Item extends Versioned>(
  resource: Resource<Item>,
  options: RecordDialogOptions<Item>,
  values: Values,
): FormSection[] {
  const { form: described, fixed = [], noun } = resource.described;
  const { item, extra, sections } = options;
  const changes = typeof options.fields === 'function' ? options.fields(values) : options.fields;
  const stored = item && storedValues(resource, item);
  const shown = Object.entries(described).flatMap(([key, field]): [string, FormField][] => {
    const own = changes?.[key];
    // A field whose stored value cannot be shown would look empty.
    if (own === false || (!own && (field.flag === false || (stored && !(key in stored))))) return [];
    const readOnly = item && fixed.includes(key) ? `It is set when the ${noun[0]} is made.` : undefined;
    return [[key, { ...field, readOnly, ...own }]];
  });
  const fields: FormFields = { ...Object.fromEntries(shown), ...extra?.fields };
  if (!sections) return [{ fields }];
  return Object.entries(sections)
    .map(([title, keys]) => ({
      title,
      fields: Object.fromEntries(keys.flatMap((key) => (fields[key] ? [[key, fields[key]]] : []))),
    }))
    .filter((section) => Object.keys(section.fields).length > 0);
}

/** An edit sends only what was changed, on the version that was read. */
function recordForm<Item extends Versioned>(
  shell: Shell,
  resource: Resource<Item>,
  options: RecordDialogOptions<Item>,
): FormLayerOptions<Item> & { title: string } {
  const { form: described, noun } = resource.described;
  const { implied, check, edited } = options;
  const calls = resource.calls(shell.session.api) as Required<RecordCalls<Item, Fields>>;
  const stored = (record: Item): Values => ({ ...storedValues(resource, record), ...options.extra?.of?.(record) });
  const sections = (values: Values): FormSection[] => sectionsOf(resource, options, values);
  let { item } = options;

  function given(model: FormModel): Values {
    const held = Object.keys(item ? model.changes() : model.input()).map((key) => [key, model.values[key]]);
    const values: Values = Object.fromEntries(item ? held : held.filter(([, value]) => !isBlank(value)));
    return Object.fromEntries(Object.entries(options.toRoute?.(values) ?? values).filter(([key]) => key in described));
  }

  function commandWords(values: Values): string[] | undefined {
    const verb = item ? 'edit' : 'create';
    const naming = item ? namingWords(resource, item) : [];
    const flags = flagsOf(described, values, Object.keys(values));
    return options.command && naming && flags ? [...options.command.split(' '), verb, ...naming, ...flags] : undefined;
  }

  return {
    title: item ? `Edit ${noun[0]} ${resource.nameOf(item)}` : `New ${noun[0]}`,
    sections,
    values: item ? stored(item) : options.values,
    check,
    edited,
    revise: implied && (async (input, values) => ({ sections: sections(values), implied: await implied(input) })),
    send(_, { model }) {
      const input = Object.fromEntries(
        Object.entries(given(model)).map(([key, value]) => [key, inputOf(model.fields[key] ?? described[key], value)]),
      );
      return item
        ? calls.update({ ...input, id: item.id, version: item.version } as never)
        : calls.create(input as never);
    },
    async reread() {
      if (!item) return undefined;
      const now = await calls.get({ id: item.id });
      if (now.version === item.version) return undefined;
      item = now;
      return stored(now);
    },
    sent(saved, { model }) {
      const subject = `${capitalized(noun[0])} ${resource.nameOf(saved)}`;
      const warnings = resource.warnings?.(saved, item);
      if (saved.version === item?.version) shell.done(`${subject} was left as it is`, undefined, warnings);
      else
        shell.done(
          options.said?.(saved) ?? `${subject} was ${item ? 'changed' : 'created'}`,
          commandWords(given(model)),
          warnings,
        );
      return options.saved?.(saved);
    },
  };
}

/** Creates or edits a record of any kind. */
export function recordDialog<Item extends Versioned, F extends Fields, Filters extends Fields, Sort extends string>(
  shell: Shell,
  resource: RecordResource<Item, F, Filters, Sort>,
  options: RecordDialogOptions<Item> = {},
): Dialog {
  return formDialog(shell, recordForm(shell, resource as unknown as Resource<Item>, options));
}

/** A form with sections gets a screen of its own. */
export const showRecordForm = <Item extends Versioned, F extends Fields, Filters extends Fields, Sort extends string>(
  shell: Shell,
  resource: RecordResource<Item, F, Filters, Sort>,
  options: RecordDialogOptions<Item>,
): void =>
  options.sections
    ? shell.open(formScreen(shell, recordForm(shell, resource as unknown as Resource<Item>, options)))
    : shell.showDialog(recordDialog(shell, resource, options));
