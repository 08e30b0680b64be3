import type { Page, PageRequest } from '../../../api/paging.ts';
import type { Download } from '../../../api/route.ts';
import type { Source } from '../../../domain/imports/source.ts';
import type { SheetFormat, SheetValue } from '../../../sheets/write.ts';
import { everyPage } from '../../db/paging.ts';
import type { ReadContext } from '../../handlers.ts';
import { type ExportColumn, nothingToExport, sheetDownload } from '../download.ts';

type Paging = Omit<PageRequest, 'sort'>;

/** How one list becomes a file. */
interface RecordExport<Filters, Item, Line> {
  /** Of the records, the file and its sheet. */
  name: string;
  page(request: Filters & Paging, context: ReadContext): Promise<Page<Item>>;
  /** The rows of a batch of records. */
  lines(items: Item[], context: ReadContext): Line[] | Promise<Line[]>;
  columns: ExportColumn<NoInfer<Line>>[];
}

export function recordExport<Filters, Item, Line>({ name, page, lines, columns }: RecordExport<Filters, Item, Line>) {
  return async (
    input: Filters & { format?: SheetFormat; allowEmpty?: boolean },
    caller: ReadContext,
  ): Promise<Download> => {
    const { db, release } = await caller.snapshot();
    const context = { ...caller, db };
    try {
      const { totalElements: count = 0 } = await page({ ...input, pageSize: 1 }, context);
      if (count === 0 && !input.allowEmpty) throw nothingToExport(name);
      async function* batches(): AsyncIterable<Line[]> {
        for await (const items of everyPage((paging) => page({ ...input, ...paging }, context))) {
          yield await lines(items, context);
        }
      }
      return sheetDownload({ name, format: input.format ?? 'xlsx', columns, count, batches: batches(), done: release });
    } catch (error) {
      await release();
      throw error;
    }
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
