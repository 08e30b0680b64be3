import { PassThrough } from 'node:stream';
import type { Download } from '../../api/route.ts';
import { type SheetColumn, type SheetFormat, type SheetValue, writeSheet } from '../../sheets/write.ts';

export interface ExportColumn<Item> extends SheetColumn {
  value(item: Item): SheetValue;
}

const contentTypes: Record<SheetFormat, string> = {
  xlsx: 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet',
  csv: 'text/csv; charset=utf-8',
};

interface Export<Item> {
  name: string;
  format: SheetFormat;
  columns: ExportColumn<Item>[];
  count: number;
  batches: AsyncIterable<Item[]>;
  /** Called when the file is whole, has failed, or its reader has gone. */
  done(): Promise<void>;
}

export function sheetFile(name: string, format: SheetFormat): Pick<Download, 'name' | 'contentType'> {
  return { name: `${name}.${format}`, contentType: contentTypes[format] };
}

export function sheetDownload<Item>({ name, format, columns, count, batches, done }: Export<Item>): Download {
  async function* rows(): AsyncIterable<SheetValue[][]> {
    for await (const items of batches) yield items.map((item) => columns.map((column) => column.value(item)));
  }
  const body = new PassThrough();
  // Its reader is told of a failure when it reads. Until then, the failure must not end the process.
  body.on('error', () => undefined);
  writeSheet(body, { format, name, columns, rows: rows() })
    .finally(done)
    .catch((error: Error) => body.destroy(error));
  return { ...sheetFile(name, format), count, body };
}
