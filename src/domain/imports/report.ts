import type { FieldError } from '../errors.ts';
import { counted } from '../text.ts';

/** Only an import on a service is ever `running`, and is kept when it has `failed` or was `interrupted`. */
export const importStatuses = ['committed', 'refused', 'undone', 'running', 'failed', 'interrupted'] as const;
export type ImportStatus = (typeof importStatuses)[number];

/** Whether an import has come far enough to have counts and lines. */
export function wasRead(status: ImportStatus | 'dry-run'): boolean {
  return status !== 'running' && status !== 'failed' && status !== 'interrupted';
}

export const lineStatuses = ['rejected', 'warning', 'created', 'updated', 'merged', 'skipped'] as const;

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
  /** On the `skipped` line of a good row, whose record has a rejected one. It must be imported again with that row. */
  heldBack?: true;
}

/** What became of the rows of one file: `rows` is the sum of the four counts. */
export interface FileAccount {
  /** Which of the kind's files it is. */
  source: string;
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

export const outcomes = ['created', 'updated', 'unchanged', 'skipped', 'rejected'] as const;

/** Of records, not of rows. */
export type Counts = Record<(typeof outcomes)[number], number>;

export const noCounts: Readonly<Counts> = { created: 0, updated: 0, unchanged: 0, skipped: 0, rejected: 0 };

export interface Findings extends Counts {
  files: FileAccount[];
  rows: ReportLine[];
  /** Counts that only some kinds have, such as the three of the spec's contact report. */
  totals?: Record<string, number>;
}

/** The first rejections, as the errors of a refusal. */
export function rejectionErrors(lines: ReportLine[], most: number): FieldError[] {
  const rejections = lines.filter(({ status }) => status === 'rejected');
  return rejections.slice(0, most).map(({ fileName, rowIndex, columnName, message }) => ({
    field: `${fileName} row ${rowIndex}${columnName ? `, ${columnName}` : ''}`,
    message,
  }));
}

/** `7 created, 0 updated, 0 unchanged, 1 skipped, 0 rejected` */
export function countsText(counts: Counts): string {
  return outcomes.map((outcome) => counted(counts[outcome], outcome, outcome)).join(', ');
}
