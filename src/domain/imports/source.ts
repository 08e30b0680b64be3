import type { Field, ValuesOf } from '../fields.ts';

/** A field as a spreadsheet holds it. */
export type Column<Value = unknown> = Field<Value> & {
  /** The technical name first, then the labels that it also goes by. */
  labels: readonly string[];
  /** Whether a file must have it. Whether a cell may be empty is the field's `required`. */
  mustExist: boolean;
  /** Written by a convention that only the whole column settles. */
  cells?: 'number' | 'date' | 'datetime';
  /** Rare, or known only to warn of it, so in no template and no help. */
  unlisted?: true;
};

export type Columns = Record<string, Column>;

export function column<Value>(
  field: Field<Value>,
  labels: readonly string[],
  options: Partial<Pick<Column, 'mustExist' | 'cells' | 'choices' | 'unlisted'>> = {},
): Column<Value> {
  return { ...field, labels, mustExist: field.required ?? false, ...options };
}

/** One file that an import takes. */
export interface Source<C extends Columns = Columns> {
  fileName: string;
  /** The file may have any name. Only for a kind that has one file. */
  anyName?: boolean;
  columns: C;
  /** The column by which an importer asks for rows, of a file that may be too long to hold as objects. */
  keyColumn?: string;
  /** The filled row of its template, by column. The examples of all kinds import in turn into an empty workspace. */
  example: Example;
}

export type Example = Readonly<Record<string, string | number>>;

export type Sources = Record<string, Source>;

/** What the reader of sheets needs to find a source's header. */
export function headersOf({ columns }: Source): Record<string, { labels: readonly string[]; required: boolean }> {
  return Object.fromEntries(
    Object.entries(columns).map(([key, { labels, mustExist }]) => [key, { labels, required: mustExist }]),
  );
}

export interface InputFile {
  name: string;
  sheet: string;
  source: Source;
  /** The header of each declared column that the file has, as the file writes it. */
  headers: ReadonlyMap<string, string>;
  /** The headers that name no declared column. */
  otherHeaders: string[];
  /** Its rows are objects, which can leave a key out. */
  isJson: boolean;
  /** Other sheets that hold rows of the same kind, each with the row of its header. */
  unreadSheets: { name: string; header: number }[];
}

export interface RowProblem {
  /** Absent when the cells are not in their columns, so that no value of the row can be trusted. */
  column?: string;
  message: string;
}

export interface InputRow<Values = object> {
  file: InputFile;
  /** Its place among the file's rows, from 0. */
  index: number;
  /** As a spreadsheet program shows it. */
  number: number;
  /** An empty cell is `null`. A column that the file lacks, or a cell with a problem, is absent. */
  values: Values;
  problems: readonly RowProblem[];
}

export type RowOf<S extends Source> = InputRow<ValuesOf<S['columns']>>;

/** The rows of each source. One that was not given has none. */
export type RowsOf<S extends Sources> = { [Name in keyof S]: RowOf<S[Name]>[] };

/** Rows by their source's `keyColumn`, in the order of the file. Each is made anew whenever it is asked for. */
export interface KeyedRows<Row> {
  length: number;
  keys(): Iterable<string>;
  has(key: string): boolean;
  /** `undefined` gives the rows whose key is empty or cannot be read. */
  get(key: string | undefined): Row[];
}

export type KeyedRowsOf<S extends Sources> = { [Name in keyof S]: KeyedRows<RowOf<S[Name]>> };

export function headerOf({ headers, source }: InputFile, key: string): string {
  return headers.get(key) ?? source.columns[key]?.labels[0] ?? key;
}

export function headersOfEach(sources: Sources): Record<string, ReturnType<typeof headersOf>> {
  return Object.fromEntries(Object.entries(sources).map(([key, source]) => [key, headersOf(source)]));
}
