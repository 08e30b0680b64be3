import type { Change, Versioned } from '../../api/records.ts';
import type { Fields } from '../../domain/fields.ts';
import type { WriteContext } from '../handlers.ts';
import type { RecordTable, Stored } from './edit.ts';
import { editing, recordHandlers } from './handlers.ts';
import type { RecordKind } from './kind.ts';

/** The handler of `confirmRoute`: an edit like any other, with its version and history, that `save` makes. */
export function confirmHandler<
  Table extends RecordTable,
  Found extends Stored,
  Item extends Versioned,
  Form extends Fields,
  Filters extends Fields,
  SortField extends string,
>(
  kind: RecordKind<Table, Found, Item, Form, Filters, SortField>,
  save: NoInfer<RecordKind<Table, Found, Item, Form, Filters, SortField>['save']>,
): (change: Change, context: WriteContext) => Promise<Item> {
  const { saveWithin } = recordHandlers({ ...kind, save });
  return (change, context) => editing(context, (within) => saveWithin(within, {}, change, 'confirm'));
}
