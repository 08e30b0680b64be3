import { type ImportReport, importReport, reportLine } from '../api/routes/imports.ts';
import type { ReportLine } from '../domain/imports/report.ts';
import { counted } from '../domain/text.ts';
import { joinText, type Tone, type View, yesOrNo } from './view.ts';

const tones: Record<ReportLine['status'], Tone> = {
  rejected: 'bad',
  warning: 'warning',
  updated: 'active',
  merged: 'muted',
  skipped: 'muted',
};

export const reportLines: View<ImportReport['rows'][number]> = {
  noun: ['line', 'lines'],
  schema: reportLine,
  columns: [
    { header: 'Status', text: (line) => line.status, tone: (line) => tones[line.status] },
    { header: 'File', text: (line) => line.fileName },
    { header: 'Row', text: (line) => line.rowIndex, align: 'right' },
    { header: 'Column', text: (line) => line.columnName },
    { header: 'Message', text: (line) => line.message },
  ],
};

const outcomes = ['created', 'updated', 'unchanged', 'skipped', 'rejected'] as const;

export const importReports: View<ImportReport> = {
  noun: ['import', 'imports'],
  schema: importReport,
  columns: [
    { header: 'Id', text: (report) => report.id },
    { header: 'Kind', text: (report) => report.kind },
    { header: 'Committed', text: (report) => yesOrNo(report.committed) },
    ...outcomes.map((outcome) => ({ header: outcome, text: (report: ImportReport) => report[outcome] })),
  ],
};

/** `7 created, 0 updated, 0 unchanged, 1 skipped, 0 rejected` */
export function countsText(report: ImportReport): string {
  return outcomes.map((outcome) => counted(report[outcome], outcome, outcome)).join(', ');
}

/** `rooms.xlsx: 9 rows (8 used, 1 merged)` */
export function accountText(file: ImportReport['files'][number]): string {
  const fates = (['used', 'merged', 'skipped', 'rejected'] as const).map(
    (fate) => file[fate] > 0 && counted(file[fate], fate, fate),
  );
  return joinText(
    ' ',
    `${file.fileName}: ${counted(file.rows, 'row')}`,
    file.rows > 0 && `(${joinText(', ', ...fates)})`,
    file.unlisted > 0 && `with ${counted(file.unlisted, 'line')} not listed`,
  );
}
