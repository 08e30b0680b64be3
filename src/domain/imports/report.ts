export const lineStatuses = ['rejected', 'warning', 'updated', 'merged', 'skipped'] as const;

/** Something that the report says of one row. */
export interface ReportLine {
  status: (typeof lineStatuses)[number];
  fileName: string;
  sheetName: string;
  rowIndex: number;
  columnName: string | null;
  message: string;
  /** On an `updated` line. */
  change?: { field: string; from: unknown; to: unknown };
}

/** What became of the rows of one file: `rows` is the sum of the four counts. */
export interface FileAccount {
  fileName: string;
  sheetName: string;
  rows: number;
  used: number;
  merged: number;
  skipped: number;
  rejected: number;
  /** Lines that the report leaves out, since a real extract skips rows by the hundred thousand. */
  unlisted: number;
}

/** Of records, not of rows. */
export type Counts = Record<'created' | 'updated' | 'unchanged' | 'skipped' | 'rejected', number>;

export interface Findings extends Counts {
  files: FileAccount[];
  rows: ReportLine[];
}
