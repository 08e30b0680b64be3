import type { Versioned } from '../../api/records.ts';
import type { Route } from '../../api/route.ts';
import type { Right } from '../../domain/access/rights.ts';
import type { Fields } from '../../domain/fields.ts';
import { capitalized } from '../../domain/text.ts';
import type { RecordCalls, RecordResource } from '../../resources/record.ts';
import { type RecordDialogOptions, showRecordForm } from '../dialogs/record.ts';
import { type Naming, namingWords } from '../dialogs/record-values.ts';
import { type ListAction, type ListActions, type ListContext, type ListDescription, pagedList } from './description.ts';
import { eachRow, type RowChange } from './each-row.ts';

interface RecordListOptions<Item extends Versioned> extends Partial<ListDescription<Item>> {
  /** Changes to the form of a new record, or of `item`. */
  form?(
    item: Item | undefined,
    list: ListContext<Item>,
  ): RecordDialogOptions<Item> | Promise<RecordDialogOptions<Item>>;
  /** Why a record cannot be changed, beyond the right of its route. It may also throw a refusal. */
  whyNot?(item: Item, doing?: 'edit'): string | false | undefined;
  /** What follows from disabling or deleting one. */
  effects?: { disable?: string; remove?: string };
}

/** The words of `planner COMMAND VERB` on these records, if one command can name them all. */
export function commandOn<Item extends Versioned>(
  resource: Naming<Item>,
  words: string[],
  items: Item[],
): string[] | undefined {
  const named = items.map((item) => namingWords(resource, item));
  const places = new Set(named.map((each) => each?.slice(1).join()));
  if (places.size > 1 || !named.every((each) => each !== undefined)) return undefined;
  return [...words, ...named.flatMap((each) => each.slice(0, 1)), ...(named[0]?.slice(1) ?? [])];
}

/** The list of any kind of master data, with an action for each of its standard routes, under that route's right. */
export function recordList<Item extends Versioned, Form extends Fields, Filters extends Fields, Sort extends string>(
  resource: RecordResource<Item, Form, Filters, Sort>,
  { form, whyNot, effects, actions, ...own }: RecordListOptions<NoInfer<Item>> = {},
): ListDescription<Item> {
  const [one, many] = resource.noun;
  const { command = many.replaceAll(' ', '-') } = own;
  const routes = resource.routes as Record<string, Route | undefined>;
  const calls = resource.calls as (...api: Parameters<typeof resource.calls>) => Required<RecordCalls<Item, Form>>;
  const rightOf = (route: string): Right => routes[route]?.policy as Right;

  async function showForm(item: Item | undefined, list: ListContext<Item>): Promise<void> {
    const saved = item ? list.changed : list.added;
    showRecordForm(list.shell, resource, { item, command, saved, ...(await form?.(item, list)) });
  }

  function change(
    route: 'enable' | 'disable' | 'remove',
    verb: string,
    more: Partial<RowChange<Item>>,
  ): ListAction<Item> {
    return eachRow({
      verb,
      done: `${verb}d`,
      help: `${capitalized(verb)} ${many}`,
      right: rightOf(route),
      whyNot,
      send: (api, { id, version }) => calls(api)[route]({ id, version }),
      command: (items) =>
        commandOn(resource, [...command.split(' '), verb], items)?.concat(more.removes ? ['--yes'] : []),
      ...more,
    });
  }

  const unless = (enabled: boolean, text: string) => (item: Item) =>
    whyNot?.(item) || ('enabled' in item && item.enabled === enabled && `It is ${text} already.`);

  const standard: ListActions<Item> = {
    create: routes.create && {
      help: `Create ${/^[aeio]/.test(one) ? 'an' : 'a'} ${one}`,
      right: rightOf('create'),
      writes: true,
      onList: (list) => showForm(undefined, list),
    },
    edit: routes.update && {
      help: `Edit the ${one}`,
      right: rightOf('update'),
      writes: true,
      whyNot: (item) => whyNot?.(item, 'edit'),
      // The row may be old, and the form should start from what is stored.
      async onRow({ id }, list) {
        await showForm(await calls(list.shell.session.api).get({ id }), list);
      },
    },
    enable: routes.enable && change('enable', 'enable', { whyNot: unless(true, 'enabled') }),
    disable:
      routes.disable && change('disable', 'disable', { whyNot: unless(false, 'disabled'), effect: effects?.disable }),
    remove:
      routes.remove &&
      change('remove', 'delete', { removes: true, effect: effects?.remove ?? 'This cannot be undone.' }),
  };
  return pagedList(resource, {
    nameOf: resource.nameOf,
    get: (api, { id }) => calls(api).get({ id }),
    history: routes.history && { right: rightOf('history'), read: (api, { id }) => calls(api).history({ id }) },
    ...own,
    command,
    actions: { ...standard, ...actions },
  });
}
