import type { Api } from '../../api/client.ts';
import type { HistoryEntry } from '../../api/history.ts';
import type { Page, PageRequest, Sort } from '../../api/paging.ts';
import type { Right } from '../../domain/access/rights.ts';
import type { Fields } from '../../domain/fields.ts';
import { capitalized, fold } from '../../domain/text.ts';
import type { Resource, View } from '../../resources/view.ts';
import type { FormField, FormFields, Values } from '../form/fields.ts';
import type { FormModel } from '../form/model.ts';
import type { ActionName } from '../keys.ts';
import type { Shell } from '../shell/shell.ts';
import type { Row } from '../state/list.ts';

/** What an action may ask of the list that it was called from. */
export interface ListContext<Item extends Row> {
  shell: Shell;
  described: ListDescription<Item>;
  /** What the list is filtered by, as a form holds it. */
  values: Values;
  /** The same as the service takes it, with the region. */
  filter: Values;
  /** The same as flags, if flags can say it. */
  flags: string[] | undefined;
  isEmpty: boolean;
  /** Shows a saved row in its place, and unselects it. */
  changed(item: Item): void;
  /** Reads the list again and goes to this row. */
  added(item: Item): Promise<void>;
  /** Unselects a deleted row. It shows until `refresh`. */
  removed(item: Item): void;
  refresh(): Promise<void>;
}

type Done = void | Promise<void>;

export type ListAction<Item extends Row> = {
  /** "Edit the room": for the help, the palette, the menu of actions and a refusal. */
  help: string;
  /** The footer's word, in place of the key's own. */
  label?: string;
  right?: Right;
  /** A read-only profile disables it. */
  writes?: boolean;
  /** Why it does not apply to a row. It may also throw a refusal. */
  whyNot?(item: Item): string | false | undefined;
} & (
  | {
      onList(list: ListContext<Item>): Done;
      /** What an empty list says instead. */
      whenEmpty?: string;
      whyNotNow?(): string | false | undefined;
    }
  | { onRow(item: Item, list: ListContext<Item>): Done }
  /** The selection, or else the row. A list that has such an action can select. */
  | { onRows(items: Item[], list: ListContext<Item>): Done }
);

/** Each is named after its binding in the table of keys. `undefined` takes a standard one away. */
export type ListActions<Item extends Row> = Partial<Record<ActionName, ListAction<Item>>>;

/** All that `openList` needs. `pagedList`, `wholeList` and `recordList` make one from a resource. */
export interface ListDescription<Item extends Row> extends Omit<View<Item>, 'schema'> {
  title: string;
  /** What a sentence calls one. */
  nameOf(item: Item): string;
  /** The filter dialog shows those that have a flag. */
  filters: FormFields;
  /** For filters whose choices follow from one another. */
  cascade?: {
    fields(values: Values): Record<string, Partial<FormField>>;
    edited(path: string, model: FormModel): void;
  };
  /** The filters that a quick text stands for. */
  find?(text: string): Values;
  sorts: readonly string[];
  defaultSort: Sort;
  acrossRegions?: readonly PropertyKey[];
  page(api: Api, request: Values & PageRequest): Promise<Page<Item>>;
  /** Reads one row again. */
  get?(api: Api, item: Item): Promise<Item>;
  /** While a row is, or a task runs, the list and the row's screen read themselves again. */
  isBusy?(item: Item): boolean;
  history?: { right: Right; view?: View<HistoryEntry>; read(api: Api, item: Item): Promise<HistoryEntry[]> };
  /** Its group of commands, as in `rooms`. The status line shows the `list` of it. */
  command?: string;
  /** The command in that group, where it is not `list`. */
  listVerb?: string;
  actions?: ListActions<Item>;
  /** What Enter does, in place of showing the details. */
  open?(item: Item, list: ListContext<Item>): Done;
  /** What to try when the list is empty without any filter. */
  advice?: string;
}

type Own<Item extends Row> = Partial<ListDescription<NoInfer<Item>>>;

/** The list of any paged resource. It has no actions but those that `own` gives it. */
export function pagedList<Item extends Row, Filters extends Fields, SortField extends string>(
  resource: Resource<Item, Filters, SortField>,
  own: Own<Item> = {},
): ListDescription<Item> {
  const text = ['name', 'search'].find((key) => key in resource.filters);
  return {
    title: capitalized(resource.noun[1]),
    nameOf: ({ id }) => String(id),
    find: text === undefined ? undefined : (typed) => ({ [text]: typed }),
    defaultSort: { field: resource.sorts[0] ?? 'id', dir: 'asc' },
    ...resource,
    page: (api, request) => resource.page(api)(request as never),
    ...own,
  };
}

/** The list of a route that answers all its rows at once. The quick text looks in every column. */
export function wholeList<Item extends Row>(
  view: Omit<View<NoInfer<Item>>, 'schema'>,
  rows: (api: Api, filter: Values) => Promise<Item[]>,
  own: Own<Item> = {},
): ListDescription<Item> {
  return {
    title: capitalized(view.noun[1]),
    nameOf: ({ id }) => String(id),
    filters: {},
    find: (quickText) => ({ quickText }),
    sorts: [],
    defaultSort: { field: '', dir: 'asc' },
    ...view,
    async page(api, { quickText = '', sort: _, pageSize: _size, total: _total, after: _after, ...filter }) {
      const wanted = fold(String(quickText));
      const matches = (item: Item): boolean =>
        view.columns.some(({ text }) => fold(String(text(item) ?? '')).includes(wanted));
      return { content: (await rows(api, filter)).filter(matches), next: null };
    },
    ...own,
  };
}
