import type { Page, PageRequest } from '../../api/paging.ts';
import type { RecordDescription, Versioned } from '../../api/records.ts';
import type { Fields, ValuesOf } from '../../domain/fields.ts';
import type { Writer } from '../db/database.ts';
import type { ReadContext } from '../handlers.ts';
import type { Finder } from '../references.ts';
import type { Edit, RecordTable, Stored } from './edit.ts';

/** Within the write's transaction: `db` reads what it has written. */
export type EditContext = ReadContext & { db: Writer };

/** What the service must be told about one kind of master data. `recordHandlers` does the rest. */
export interface RecordKind<
  Table extends RecordTable,
  Found extends Stored,
  Item extends Versioned,
  Form extends Fields,
  Filters extends Fields,
  SortField extends string,
> {
  described: RecordDescription<Item, Form, Filters, SortField>;
  table: Table;
  /** The title of a refusal, where the spec has one. */
  refusal?(isNew: boolean): string;
  /** Finds one within the caller's reach, by id or by name. It must also have the `fixed` values that are given. */
  finder(context: ReadContext, fixed: ValuesOf<Form>): Finder<Found> | Promise<Finder<Found>>;
  present(rows: NoInfer<Found>[], context: ReadContext): NoInfer<Item>[] | Promise<NoInfer<Item>[]>;
  page(request: ValuesOf<Filters> & PageRequest<SortField>, context: ReadContext): Promise<Page<NoInfer<Item>>>;
  /** Checks the values and calls `edit.store`. It serves create, edit, enable and disable alike. */
  save(edit: Edit<Table, NoInfer<Found>, Form>, context: EditContext): Promise<unknown>;
  /** Refuses, or deletes the rows that belong to the record. Anything else that refers to it stops the delete. */
  beforeRemove?(row: NoInfer<Found>, context: EditContext): Promise<unknown>;
}

export function recordKind<
  Table extends RecordTable,
  Found extends Stored,
  Item extends Versioned,
  Form extends Fields,
  Filters extends Fields,
  SortField extends string,
>(
  kind: RecordKind<Table, Found, Item, Form, Filters, SortField>,
): RecordKind<Table, Found, Item, Form, Filters, SortField> {
  return kind;
}
