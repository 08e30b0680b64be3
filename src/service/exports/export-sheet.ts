import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Download } from '../../api/route.ts';
import type { SheetOptions } from '../../api/sheet-options.ts';
import { PlannerError } from '../../domain/errors.ts';
import { trialRows } from '../../domain/exports/history.ts';
import type { FileType } from '../../domain/exports/types.ts';
import { tooManyRows } from '../../sheets/xlsx/sheet-xml.ts';
import type { FileContext, ReadContext } from '../handlers.ts';
import { type ExportColumn, sheetDownload, sheetFile } from './download.ts';
import { recorded, recordOverload } from './history/record.ts';

interface SheetExport<Line> {
  type: FileType;
  /** Of the file and its sheet. */
  name: string;
  /** What it counts, in the plural. */
  records: string;
  subject: string;
  /** Why there may be no records, when no filter shows it. */
  emptyHint?: string;
  /** The refusal of that many records, beyond that of the format. */
  overload?(count: number): PlannerError | undefined;
  /** Its context reads from a snapshot, which lasts as long as the batches. */
  open(context: ReadContext): Promise<{ count: number; columns: ExportColumn<Line>[]; batches: AsyncIterable<Line[]> }>;
}

/** The way of every export: from one snapshot, refused when it is empty or too large, and entered in the history. */
export async function exportSheet<Line>(
  { type, name, records, subject, emptyHint = 'Widen the filters.', overload, open }: SheetExport<Line>,
  { format = 'xlsx', allowEmpty, trial }: SheetOptions,
  context: FileContext,
): Promise<Download> {
  const { db, release } = await context.snapshot();
  try {
    const { count, columns, batches } = await open({ ...context, db });
    if (count === 0 && !allowEmpty) {
      throw new PlannerError('not_found', `No ${records} to export, the list is empty`, {
        hint: `${emptyHint} --allow-empty gives a file with only its header.`,
      });
    }
    const refusal = overload?.(count) ?? (format === 'xlsx' ? tooManyRows(count) : undefined);
    if (refusal) {
      if (!trial) await recordOverload({ ...sheetFile(name, format), type, subject, count }, refusal.message, context);
      throw refusal;
    }
    const lines = trial ? firstRows(batches) : takingTurns(batches);
    const file = sheetDownload({ name, format, columns, count, batches: lines, done: release });
    return trial ? file : recorded(file, { type, subject }, context);
  } catch (error) {
    await release();
    throw error;
  }
}

async function* firstRows<Line>(batches: AsyncIterable<Line[]>): AsyncIterable<Line[]> {
  for await (const batch of batches) return yield batch.slice(0, trialRows);
}

/** Other requests, and a screen's keys, are answered between two batches. */
async function* takingTurns<Line>(batches: AsyncIterable<Line[]>): AsyncIterable<Line[]> {
  for await (const batch of batches) {
    yield batch;
    await nextTurn();
  }
}
