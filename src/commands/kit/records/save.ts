import { fixedFields, type Versioned } from '../../../api/records.ts';
import { PlannerError } from '../../../domain/errors.ts';
import * as field from '../../../domain/field-kinds.ts';
import type { Fields, InputOf } from '../../../domain/fields.ts';
import { changedFields } from '../../../domain/record-changes.ts';
import { changeText } from '../../../resources/history.ts';
import type { RecordCalls, RecordResource } from '../../../resources/record.ts';
import { type Command, command } from '../command.ts';
import { clearedFields, formFile, submitForm, unsetFlag } from '../forms.ts';
import { readJsonObject } from '../read-input.ts';
import { word } from '../words.ts';
import { subjectOf } from './change.ts';

type Calls = Required<RecordCalls<Versioned, Fields>>;
type Input = InputOf<Fields>;

export function createCommand(resource: RecordResource, examples: string[]): Command {
  const { form: fields } = resource.described;
  const keyField = resource.key.field && fields[resource.key.field];
  return command({
    examples,
    args: keyField ? { key: { ...word({ ...resource.key, label: keyField.label }), optional: true } } : {},
    flags: { file: formFile },
    form: fields,
    prints: resource,
    async run({ file, form, ...named }, context) {
      const calls = resource.calls(context.api) as Calls;
      const given: Input = { ...form, ...('key' in named && { [String(resource.key.field)]: String(named.key) }) };
      const item = file
        ? await calls.create({ ...((await readJsonObject(file, context.io)) as Input), ...given })
        : await submitForm(fields, given, context, calls.create);
      for (const warning of resource.warnings?.(item) ?? []) context.print.warn(warning);
      await context.print.saved(resource, item, subjectOf(resource, item), 'created');
    },
  });
}

export function editCommand(resource: RecordResource, examples: string[]): Command {
  const { form: fields } = resource.described;
  const fixed = fixedFields(resource.described);
  const editable = Object.fromEntries(Object.entries(fields).filter(([key]) => !(key in fixed)));
  return command({
    description: `Only what you name changes; a list is replaced whole. --dry-run previews each change. What "show --json" prints can be changed and given back with --file, and is refused if someone else changed the ${resource.noun[0]} meanwhile.`,
    examples,
    args: { reference: word(resource.key) },
    flags: {
      file: formFile,
      unset: unsetFlag,
      ifVersion: field.integer({ label: 'Refuse unless it still has this version' }),
    },
    form: fields,
    prints: resource,
    async run({ reference, file, unset, ifVersion, form }, { api, ask, print, io }) {
      const calls = resource.calls(api) as Calls;
      const place = Object.fromEntries(Object.entries(form).filter(([key]) => key in fixed));
      const flags = Object.fromEntries(Object.entries(form).filter(([key]) => !(key in fixed)));
      const stored = file ? await readJsonObject(file, io) : {};
      let changes = { ...stored, ...flags, ...clearedFields(editable, unset) } as Input;

      const before = await calls.find({ ...place, reference });
      if (stored.id !== undefined && stored.id !== before.id) {
        throw new PlannerError('invalid', `${file} holds another ${resource.noun[0]}: its id is not ${before.id}.`, {
          hint: 'To copy its values to this one, take "id" and "version" out of the file.',
        });
      }
      if (!file && Object.keys(changes).length === 0) {
        changes = { ...(await ask.changes(editable, before)), version: before.version };
      }
      const item = await calls.update({
        ...changes,
        id: before.id,
        ...(ifVersion !== undefined && { version: ifVersion }),
      });
      for (const change of changedFields(before, item)) print.note(changeText(change));
      for (const warning of resource.warnings?.(item, before) ?? []) print.warn(warning);
      await print.saved(
        resource,
        item,
        subjectOf(resource, item),
        item.version === before.version ? 'left as it is' : 'changed',
      );
    },
  });
}
