export interface SheetFile {
  /** What errors call the file. */
  name: string;
  path: string;
}

/**
 * What a cell was, when it was not plain text. `uncalculated` is a formula that was saved without its value, and
 * `absent` a key that a JSON object lacks. `rounded` is a text file's `3.90473E+11`, with no apostrophe before it.
 */
export type CellKind = 'number' | 'date' | 'error' | 'uncalculated' | 'absent' | 'rounded';

export type Format = 'xlsx' | 'text' | 'json' | 'ndjson';

export const isJson = (format: Format): boolean => format === 'json' || format === 'ndjson';

export interface Row {
  /** From 1, as a spreadsheet program shows it. In JSON an object's place, in NDJSON its line, and 0 for the keys. */
  number: number;
  /** From column A. A row may end before the sheet's last column. */
  cells: string[];
  /** Sparse, by the same index as `cells`; absent when every cell is text. */
  kinds?: (CellKind | undefined)[];
  /** The last line of a text that ends without a line break. */
  unended?: true;
  /** In JSON, the object as it is written. */
  json?: string;
}

/** Lets a reader leave cells empty that nobody will look at. */
export interface Wanted {
  columns: ReadonlySet<number>;
  /** How many filled cells a row keeps whatever their column, so that it still shows what kind of row it is. */
  leading: number;
}

export interface Sheet {
  name: string;
  hidden: boolean;
  /** Only text has one. */
  delimiter?: string;
  /** About the number of its last row. A workbook's sheet learns it as it is read. */
  expectedRows: number;
  /** Reads from the top on each call. Rows with nothing in them are left out, and no batch is empty. */
  rows(wanted?: Wanted): AsyncIterable<Row[]>;
}

/** A cell's address, such as `AB12`, from its column index (from 0) and its row number. */
export function cellAddress(column: number, row: number): string {
  return columnLetters(column) + row;
}

export function columnLetters(column: number): string {
  let letters = '';
  for (let rest = column; rest >= 0; rest = Math.floor(rest / 26) - 1) {
    letters = String.fromCharCode(65 + (rest % 26)) + letters;
  }
  return letters;
}

/** Digits and signs as a Japanese keyboard types them, in ASCII. */
export function halfWidth(text: string): string {
  return text.replace(/[\uFF01-\uFF5E]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0));
}

/** A cell's text, short enough for a message. */
export function quoted(text: string): string {
  return JSON.stringify(text.length > 40 ? `${text.slice(0, 40).toWellFormed()}…` : text);
}
