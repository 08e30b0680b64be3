import type { Api } from '../api/client.ts';
import type { HistoryEntry } from '../api/history.ts';
import type { Change, RecordDescription, RecordId, Versioned } from '../api/records.ts';
import type { Fields, InputOf, Reference } from '../domain/fields.ts';
import type { Resource } from './view.ts';

/** The client's side of `recordRoutes`. */
export interface RecordCalls<Item, Form extends Fields> {
  find(input: InputOf<Form> & { reference: string }): Promise<Item>;
  get(input: { id: RecordId }): Promise<Item>;
  history(input: { id: RecordId }): Promise<HistoryEntry[]>;
  create?(input: InputOf<Form>): Promise<Item>;
  update?(input: InputOf<Form> & Change): Promise<Item>;
  enable?(input: Change): Promise<Item>;
  disable?(input: Change): Promise<Item>;
  remove?(input: Change): Promise<Item>;
}

/** One kind of master data, as its commands and screens show and change it. */
export interface RecordResource<
  Item extends Versioned = Versioned,
  Form extends Fields = Fields,
  Filters extends Fields = Fields,
  SortField extends string = string,
> extends Resource<Item, Filters, SortField> {
  described: RecordDescription<Item, Form, Filters, SortField>;
  /** Its routes in the contract. Which of them exist decides which commands do. */
  routes: object;
  calls(api: Api): RecordCalls<Item, Form> & { page: ReturnType<Resource<Item, Filters, SortField>['page']> };
  /** How people name one. With `field`, that field of a new one is an argument too: `seasons create NAME`. */
  key: { label: string; placeholder: string; field?: keyof Form & string };
  /** What a sentence or a picker calls one. */
  nameOf(item: Item): string;
  /** What an edit did, or left, that its author may not expect. */
  warnings?(after: Item, before?: Item): string[];
  /** Values of the form that the record holds under another key. */
  formValues?(item: Item): Record<string, unknown>;
  /** What a picker puts in a form, where that is not `{id}`. */
  referenceTo?(item: Item): Reference;
}

type Own<Item extends Versioned, Form extends Fields, Filters extends Fields, SortField extends string> = Omit<
  RecordResource<Item, Form, Filters, SortField>,
  'described' | 'noun' | 'schema' | 'filters' | 'sorts' | 'page'
>;

export function recordResource<
  Item extends Versioned,
  Form extends Fields,
  Filters extends Fields,
  SortField extends string,
>(
  described: RecordDescription<Item, Form, Filters, SortField>,
  own: NoInfer<Own<Item, Form, Filters, SortField>>,
): RecordResource<Item, Form, Filters, SortField> {
  const { noun, schema, filters, sorts } = described;
  return { described, noun, schema, filters, sorts, page: (api) => own.calls(api).page, ...own };
}
