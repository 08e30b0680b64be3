import type { Page, PageRequest } from '../../../api/paging.ts';
import type { Download } from '../../../api/route.ts';
import type { SheetOptions } from '../../../api/sheet-options.ts';
import type { ListType } from '../../../domain/exports/types.ts';
import type { Fields } from '../../../domain/fields.ts';
import type { Source } from '../../../domain/imports/source.ts';
import type { SheetValue } from '../../../sheets/write.ts';
import { everyPage } from '../../db/paging.ts';
import type { FileContext, ReadContext } from '../../handlers.ts';
import type { ExportColumn } from '../download.ts';
import { exportSheet } from '../export-sheet.ts';
import { subjectOf } from '../subject.ts';

type Paging = Omit<PageRequest, 'sort'>;

/** How one list becomes a file. */
interface RecordExport<Filters, Item, Line> {
  type: ListType;
  filters: Fields;
  page(request: Filters & Paging, context: ReadContext): Promise<Page<Item>>;
  /** The rows of a batch of records. */
  lines(items: Item[], context: ReadContext): Line[] | Promise<Line[]>;
  columns: ExportColumn<NoInfer<Line>>[];
}

export function recordExport<Filters, Item, Line>(described: RecordExport<Filters, Item, Line>) {
  const { type, filters, page, lines, columns } = described;
  const name = type.replace('-', ' ');
  return (input: Filters & SheetOptions, caller: FileContext): Promise<Download> => {
    async function* batches(context: ReadContext): AsyncIterable<Line[]> {
      for await (const items of everyPage((paging) => page({ ...input, ...paging }, context))) {
        yield await lines(items, context);
      }
    }
    async function open(context: ReadContext) {
      const { totalElements: count = 0 } = await page({ ...input, pageSize: 1 }, context);
      return { count, columns, batches: batches(context) };
    }
    return exportSheet({ type, name, records: name, subject: subjectOf(filters, input), open }, input, caller);
  };
}

type Cell = SheetValue | readonly string[];

/** As people write it, and as an import reads it. */
export function cellOf(value: Cell): SheetValue {
  if (typeof value === 'boolean') return value ? 'yes' : 'no';
  return typeof value === 'object' && value !== null ? value.join(', ') : value;
}

/** The columns of an import's file, so that the export can be imported. */
export function columnsOf<Key extends string>(
  source: Source & { columns: Record<Key, unknown> },
  widths: Partial<Record<NoInfer<Key>, number>> = {},
): ExportColumn<Partial<Record<Key, Cell>>>[] {
  return Object.entries(source.columns)
    .filter(([, { unlisted }]) => !unlisted)
    .map(([key, { labels, cells }]) => ({
      header: labels[0] ?? key,
      type: cells ?? 'text',
      width: widths[key as Key],
      value: (line) => cellOf(line[key as Key]),
    }));
}
