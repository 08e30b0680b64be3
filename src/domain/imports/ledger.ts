import { changesBetween, type FieldChange } from '../fields.ts';
import type { Decision, Note } from './decision.ts';
import type { Counts, FileAccount, Findings, ReportLine } from './report.ts';
import { headerOf, type InputFile, type InputRow } from './source.ts';

/** A record to write. */
export interface Change<Item> {
  before: Item | undefined;
  after: Item;
  changes: FieldChange[];
}

type Remark = Omit<Note, 'status' | 'row'> & Pick<ReportLine, 'status' | 'change' | 'heldBack'>;

interface AccountedFile {
  key: string;
  file: InputFile;
  rows: { length: number; at(index: number): InputRow };
}

/** What became of a file's rows, by their index, so that no row has to be kept. */
interface Book {
  /** One more than the place in `fates`, and 0 until the row is settled. */
  fates: Uint8Array;
  remarks: Map<number, Remark[]>;
}

/** From weakest to strongest. Two customers can share a row of ADRC, which then has the stronger of its two fates. */
const fates = ['skipped', 'merged', 'used', 'rejected'] as const;
type Fate = (typeof fates)[number];

/** For each file. Rejections, the rows that they hold back, and changes are always listed in full. */
const mostListed = 1000;

/** Keeps account of every row and every record of one import. */
export class Ledger {
  readonly counts: Counts = { created: 0, updated: 0, unchanged: 0, skipped: 0, rejected: 0 };
  /** The records that the import disables, or clears a field of. */
  harmed = 0;
  /** The records that the files name and that the workspace holds or would hold. */
  recognised = 0;
  /** The rows that a decision has taken up. */
  settled = 0;
  private readonly books: Map<InputFile, Book>;

  /** `fieldColumns` names the column behind each field that is not named after its column. */
  constructor(
    private readonly files: AccountedFile[],
    private readonly fieldColumns: Readonly<Record<string, string>> = {},
  ) {
    this.books = new Map(
      files.map(({ file, rows }) => [file, { fates: new Uint8Array(rows.length), remarks: new Map() }]),
    );
  }

  /** Enters a decision, and answers what must be written for it. */
  enter<Item extends object>(decision: Decision<Item>): Change<Item> | undefined {
    const { name, rows, notes, before, after } = decision;
    const noted = notes.length > 0 ? notesByRow(notes) : noNotes;
    const rejections: Note[] = [];
    for (const row of rows) {
      if (row.problems.length > 0) rejections.push(...problemsOf(row, noted.get(row)?.status === 'skipped'));
    }
    for (const note of notes) if (note.status === 'rejected') rejections.push(note);
    if (rejections[0]) return void this.reject(name, rows, rejections, rejections[0].row);

    for (const note of notes) this.remark(note);
    for (const row of rows) {
      const status = noted.get(row)?.status;
      this.settle(row, status === 'skipped' || status === 'merged' ? status : 'used');
    }
    if (before || after) this.recognised++;
    const changes = before && after ? (decision.changes ?? changesBetween(before, after)) : [];
    const outcome = !after ? 'skipped' : !before ? 'created' : changes.length > 0 ? 'updated' : 'unchanged';
    this.counts[outcome]++;
    if (changes.some(isHarmful)) this.harmed++;
    const used = changes.length > 0 ? rows.filter((row) => !noted.has(row)) : [];
    for (const change of changes) this.remarkOnChange(name, used, change);
    return after && outcome !== 'unchanged' ? { before, after, changes } : undefined;
  }

  /** Closes the account. A row that no decision took up belongs to no record that we hold. */
  close(): Findings {
    const lines: ReportLine[] = [];
    const accounts = this.files.map(({ key, file, rows }) => {
      const account = emptyAccount(key, file, rows.length);
      lines.push(...unreadSheetLines(file));
      const listed = { skipped: 0, merged: 0, warning: 0 };
      const book = this.bookOf(file);
      for (let index = 0; index < rows.length; index++) {
        if (!book.fates[index]) this.settleUnclaimed(rows.at(index));
        const fate = fates[(book.fates[index] ?? 0) - 1] ?? 'skipped';
        account[fate]++;
        for (const remark of standing(book.remarks.get(index), fate)) {
          const { status, heldBack } = remark;
          if (
            status === 'rejected' ||
            status === 'created' ||
            status === 'updated' ||
            heldBack ||
            listed[status]++ < mostListed
          )
            lines.push(lineOf(rows.at(index), remark));
          else account.unlisted++;
        }
      }
      return account;
    });
    return { ...this.counts, files: accounts, rows: lines };
  }

  /** The record is left whole as it is: with only its good rows, a customer would lose the providers of its bad ones. */
  private reject(name: string, rows: InputRow[], rejections: Note[], cause: InputRow): void {
    this.counts.rejected++;
    for (const rejection of rejections) {
      this.settle(rejection.row, 'rejected');
      this.remark(rejection);
    }
    const message = `${name} is left as it is, because row ${cause.number} of ${cause.file.name} is rejected.`;
    for (const row of rows) {
      this.settle(row, 'skipped');
      this.remark({ row, status: 'skipped', message, heldBack: true });
    }
  }

  private settleUnclaimed(row: InputRow): void {
    const rejections = problemsOf(row, true);
    if (rejections.length > 0) this.reject('The row', [row], rejections, row);
  }

  private bookOf(file: InputFile): Book {
    const book = this.books.get(file);
    if (!book) throw new Error(`${file.name} is no file of this import`);
    return book;
  }

  private settle({ file, index }: InputRow, fate: Fate): void {
    const book = this.bookOf(file);
    const earlier = book.fates[index] ?? 0;
    if (earlier === 0) this.settled++;
    book.fates[index] = Math.max(earlier, fates.indexOf(fate) + 1);
  }

  private remark({ row: { file, index }, ...remark }: Remark & { row: InputRow }): void {
    const { remarks } = this.bookOf(file);
    if (!remarks.get(index)?.push(remark)) remarks.set(index, [remark]);
  }

  private remarkOnChange(name: string, rows: InputRow[], change: FieldChange): void {
    const column = this.fieldColumns[change.field] ?? change.field;
    const origin = rows.find(({ file }) => file.headers.has(column));
    const row = origin ?? rows[0];
    const message = `${name}: ${change.field} from ${shown(change.from)} to ${shown(change.to)}`;
    if (row) this.remark({ row, status: 'updated', column: origin && column, message, change });
  }
}

const noNotes: ReadonlyMap<InputRow, Note> = new Map();

function notesByRow(notes: Note[]): ReadonlyMap<InputRow, Note> {
  return new Map(notes.filter(({ status }) => status !== 'warning').map((note) => [note.row, note]));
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

/** A wrong cell does not matter in a row that is skipped, unless the row is out of line and the reason may be misread. */
function problemsOf(row: InputRow, isSkipped: boolean): Note[] {
  return row.problems
    .filter(({ column }) => !isSkipped || column === undefined)
    .map((problem) => ({ row, status: 'rejected', ...problem }));
}

const isEmpty = (value: unknown): boolean => value === null || (Array.isArray(value) && value.length === 0);
const isHarmful = ({ field, to }: FieldChange): boolean => isEmpty(to) || (field === 'enabled' && to === false);
const shown = (value: unknown): string => (isEmpty(value) ? 'nothing' : JSON.stringify(value));

const unclaimed: Remark = { status: 'skipped', message: 'It belongs to no record of the workspace.' };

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
