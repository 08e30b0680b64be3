import { unreadable } from './refusals.ts';
import type { Format, Sheet, SheetFile } from './rows.ts';
import { isZip, readHead, refuseKnownBinary } from './sniff.ts';

export type { Sheet } from './rows.ts';

/** Holds nothing open between reads, so there is nothing to close. */
export interface Workbook {
  format: Format;
  /** Any but an xlsx has one, named after the file. */
  sheets: Sheet[];
}

interface ReadOptions {
  /** Whether a cell is a header that the caller expects. It settles a text file's delimiter better than counting. */
  isLabel?: (cell: string) => boolean;
}

export async function openWorkbook(file: SheetFile, options: ReadOptions = {}): Promise<Workbook> {
  const refuse = (error: unknown): never => {
    throw unreadable(file.name, error, 'it is cut short, or parts of it are missing');
  };
  const head = await readHead(file).catch(refuse);
  if (isZip(head)) {
    const { openXlsx } = await import('./xlsx/read.ts');
    return { format: 'xlsx', sheets: await openXlsx(file).catch(refuse) };
  }
  await refuseKnownBinary(file, head).catch(refuse);
  const { openText } = await import('./text/read.ts');
  const { format, sheet } = await openText(file, head, options.isLabel).catch(refuse);
  return { format, sheets: [sheet] };
}
