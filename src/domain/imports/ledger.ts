import { changesBetween, type FieldChange } from '../fields.ts';
import type { Decision, Note } from './decision.ts';
import { type AccountedFile, accountOf, type Book, type Fate, fates, type Remark } from './file-account.ts';
import { type Counts, type Findings, noCounts } from './report.ts';
import type { InputFile, InputRow } from './source.ts';

/** A record to write. */
export interface Change<Item> {
  before: Item | undefined;
  after: Item;
  changes: FieldChange[];
}

/** Keeps account of every row and every record of one import. */
export class Ledger {
  readonly counts: Counts = { ...noCounts };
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
    const accounts = this.files.map(({ key, file, rows }) => {
      const book = this.bookOf(file);
      for (let index = 0; index < rows.length; index++) if (!book.fates[index]) this.settleUnclaimed(rows.at(index));
      return accountOf({ key, file, rows }, book);
    });
    return {
      ...this.counts,
      files: accounts.map(({ account }) => account),
      rows: accounts.flatMap(({ lines }) => lines),
    };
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

/** A wrong cell does not matter in a row that is skipped, unless the row is out of line and the reason may be misread. */
function problemsOf(row: InputRow, isSkipped: boolean): Note[] {
  return row.problems
    .filter(({ column }) => !isSkipped || column === undefined)
    .map((problem) => ({ row, status: 'rejected', ...problem }));
}

const isEmpty = (value: unknown): boolean => value === null || (Array.isArray(value) && value.length === 0);
const isHarmful = ({ field, to }: FieldChange): boolean => isEmpty(to) || (field === 'enabled' && to === false);
const shown = (value: unknown): string => (isEmpty(value) ? 'nothing' : JSON.stringify(value));
