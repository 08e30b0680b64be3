import type { Versioned } from '../../../api/records.ts';
import type { Fields } from '../../../domain/fields.ts';
import type { RecordResource } from '../../../resources/record.ts';
import type { Command, Entry } from '../command.ts';
import { listCommand } from '../list.ts';
import { changeCommand } from './change.ts';
import { historyCommand, showCommand } from './read.ts';
import { createCommand, editCommand } from './save.ts';

/** What follows each verb in its example. `key` names one record. */
interface Examples {
  list: string;
  key: string;
  create?: string;
  edit?: string;
}

/** The commands of one kind of master data: one for each of its standard routes. `name` is what users type. */
export function recordCommands<
  Item extends Versioned,
  Form extends Fields,
  Filters extends Fields,
  SortField extends string,
>(name: string, typed: RecordResource<Item, Form, Filters, SortField>, examples: Examples): Record<string, Entry> {
  const resource = typed as unknown as RecordResource;
  const [one, many] = resource.noun;
  const a = `${/^[aeio]/.test(one) ? 'an' : 'a'} ${one}`;
  const { list, key, create, edit } = examples;

  const verbs: [verb: string, route: string, summary: string, example: string, make: (lines: string[]) => Command][] = [
    ['list', 'page', `List ${many}`, list, (lines) => listCommand(resource, { examples: lines })],
    ['show', 'find', `Show ${a}`, key, (lines) => showCommand(resource, lines)],
    ['history', 'history', `Show who changed ${a}, and when`, key, (lines) => historyCommand(resource, lines)],
    ['create', 'create', `Create ${a}`, create ?? '', (lines) => createCommand(resource, lines)],
    ['edit', 'update', `Change ${a}`, `${key} ${edit}`, (lines) => editCommand(resource, lines)],
    ['enable', 'enable', `Enable ${many}`, key, (lines) => changeCommand(resource, 'enable', lines)],
    ['disable', 'disable', `Disable ${many}`, key, (lines) => changeCommand(resource, 'disable', lines)],
    ['delete', 'remove', `Delete ${many}`, key, (lines) => changeCommand(resource, 'remove', lines)],
  ];
  const entries = verbs
    .filter(([, route]) => route in resource.routes)
    .map(([verb, , summary, example, make]): [string, Entry] => [
      verb,
      { summary, load: async () => ({ default: make([`planner ${name} ${verb} ${example}`.trimEnd()]) }) },
    ]);
  return Object.fromEntries(entries);
}
