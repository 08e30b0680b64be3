import type { Note } from './decision.ts';
import type { FileAccount, ReportLine } from './report.ts';
import { headerOf, type InputFile, type InputRow } from './source.ts';

export type Remark = Omit<Note, 'status' | 'row'> & Pick<ReportLine, 'status' | 'change' | 'heldBack'>;

export interface AccountedFile {
  key: string;
  file: InputFile;
  rows: { length: number; at(index: number): InputRow };
}

/** What became of a file's rows, by their index, so that no row has to be kept. */
export interface Book {
  /** One more than the place in `fates`, and 0 until the row is settled. */
  fates: Uint8Array;
  remarks: Map<number, Remark[]>;
}

/** From weakest to strongest. Two customers can share a row of ADRC, which then has the stronger of its two fates. */
export const fates = ['skipped', 'merged', 'used', 'rejected'] as const;
export type Fate = (typeof fates)[number];

/** For each file. Rejections, the rows that they hold back, and changes are always listed in full. */
const mostListed = 1000;

const unclaimed: Remark = { status: 'skipped', message: 'It belongs to no record of the workspace.' };

/** A file's counts and its lines of the report. A row that was never settled is skipped. */
export function accountOf(
  { key, file, rows }: AccountedFile,
  book: Book,
): { account: FileAccount; lines: ReportLine[] } {
  const account = emptyAccount(key, file, rows.length);
  const lines = unreadSheetLines(file);
  const listed = { skipped: 0, merged: 0, warning: 0 };
  const isListed = ({ status, heldBack }: Remark): boolean =>
    status === 'rejected' || status === 'created' || status === 'updated' || heldBack || listed[status]++ < mostListed;
  for (let index = 0; index < rows.length; index++) {
    const fate = fates[(book.fates[index] ?? 0) - 1] ?? 'skipped';
    account[fate]++;
    for (const remark of standing(book.remarks.get(index), fate)) {
      if (isListed(remark)) lines.push(lineOf(rows.at(index), remark));
      else account.unlisted++;
    }
  }
  return { account, lines };
}

/** Each of a row's remarks once, and none that its final fate has overtaken. */
function standing(all: Remark[] | undefined, fate: Fate): Remark[] {
  if (!all) return fate === 'skipped' ? [unclaimed] : [];
  const kept = all.filter(
    ({ status, heldBack }) =>
      status === fate || (status !== 'skipped' && status !== 'merged') || (heldBack && fate !== 'rejected'),
  );
  return [...new Map(kept.map((remark) => [`${remark.column} ${remark.message}`, remark])).values()];
}

function unreadSheetLines({ name: fileName, sheet, unreadSheets }: InputFile): ReportLine[] {
  return unreadSheets.map(({ name, header }) => ({
    status: 'warning',
    fileName,
    sheetName: name,
    rowIndex: header,
    columnName: null,
    message: `Sheet "${name}" has these columns too, but only "${sheet}" was read. Import it with --sheet "${name}".`,
  }));
}

export function emptyAccount(
  source: string,
  { name, sheet }: Pick<InputFile, 'name' | 'sheet'>,
  rows: number,
): FileAccount {
  return { source, fileName: name, sheetName: sheet, rows, used: 0, merged: 0, skipped: 0, rejected: 0, unlisted: 0 };
}

function lineOf({ file, number }: InputRow, { status, column, message, change, heldBack }: Remark): ReportLine {
  return {
    status,
    fileName: file.name,
    sheetName: file.sheet,
    rowIndex: number,
    columnName: column === undefined ? null : headerOf(file, column),
    message,
    ...(change && { change }),
    ...(heldBack && { heldBack }),
  };
}
