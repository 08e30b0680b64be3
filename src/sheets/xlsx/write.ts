import { Readable, type Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';
import { ZipFile } from 'yazl';
import type { SheetContent } from '../write.ts';
import { dropDownsOf } from './drop-downs.ts';
import { packageParts, sheetPath, stringsPath } from './package-parts.ts';
import { listsXml, sheetXml } from './sheet-xml.ts';
import { TextCells } from './text-cells.ts';

/** The quickest. The usual 6 takes several times as long, for a file that is a quarter smaller. */
const compressionLevel = 1;

export async function writeXlsx(out: Writable, sheet: SheetContent): Promise<void> {
  const { validations, longLists } = dropDownsOf(sheet.columns);
  const hasLists = longLists.length > 0;
  const zip = new ZipFile();
  for (const [path, xml] of Object.entries(packageParts(sheet, hasLists))) zip.addBuffer(Buffer.from(xml), path);
  if (hasLists) zip.addBuffer(Buffer.from(listsXml(longLists)), sheetPath(2));

  const texts = new TextCells();
  const rows = Readable.from(sheetXml(sheet, texts, validations), { objectMode: false });
  const zipped = zip.outputStream as Readable;
  // yazl passes neither a failure on, nor the loss of its reader back.
  rows.on('error', (error) => zipped.destroy(error));
  const isRead = new Promise((resolve) => rows.on('close', resolve));
  zip.addReadStream(rows, sheetPath(1), { compressionLevel });
  zip.addReadStreamLazy(stringsPath, (give) => give(null, Readable.from(texts.tableXml())));
  zip.end();
  try {
    await pipeline(zipped, out);
  } finally {
    rows.destroy();
    await isRead;
  }
}
