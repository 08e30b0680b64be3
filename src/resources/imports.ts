import {
  type ImportReport,
  type ImportSummary,
  importFilters,
  importReport,
  importSorts,
  importSummary,
  reportLine,
  type UndoneImport,
} from '../api/routes/imports.ts';
import { wallClock } from '../domain/days.ts';
import { progressText } from '../domain/imports/progress.ts';
import { countsText, outcomes, type ReportLine, wasRead } from '../domain/imports/report.ts';
import type { Source } from '../domain/imports/source.ts';
import { capitalized, counted, kebabCase } from '../domain/text.ts';
import { type Column, joinText, resource, type Tone, type View } from './view.ts';

const tones: Record<ReportLine['status'], Tone> = {
  rejected: 'bad',
  warning: 'warning',
  created: 'good',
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

const statusTones: Partial<Record<ImportSummary['status'], Tone>> = {
  refused: 'bad',
  failed: 'bad',
  interrupted: 'bad',
  running: 'active',
  undone: 'muted',
};

const columns: Column<ImportSummary>[] = [
  { header: 'Id', text: ({ id }) => id, align: 'right' },
  { header: 'When (UTC)', text: ({ at }) => wallClock(at) },
  { header: 'Kind', text: ({ kind }) => kind },
  { header: 'Status', text: ({ status }) => status, tone: ({ status }) => statusTones[status] },
  ...outcomes.map(
    (outcome): Column<ImportSummary> => ({
      header: capitalized(outcome),
      text: (each) => each[outcome],
      align: 'right',
    }),
  ),
  { header: 'User', text: ({ user }) => user, shrinks: true },
  { header: 'Files', text: ({ files }) => files.map(({ fileName }) => fileName).join(', '), shrinks: true },
];

export const importHistory = resource({
  noun: ['import', 'imports'],
  schema: importSummary,
  columns,
  filters: importFilters,
  sorts: importSorts,
  page: (api) => api.imports.page,
});

export const importReports: View<ImportReport> = { noun: importHistory.noun, schema: importReport, columns };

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

export function summaryOf(report: ImportReport): string {
  const { id, kind, status, undoneAt, undoneBy } = report;
  if (status === 'running') {
    return `Import ${id} of ${kind} is running.${report.progress ? ` ${progressText(report.progress)}.` : ''}`;
  }
  if (!wasRead(status))
    return `Import ${id} of ${kind} ${status === 'failed' ? 'failed' : 'was interrupted'}. Nothing was changed.`;
  const counts = `of ${kind}: ${countsText(report)}.`;
  if (status === 'dry-run') return `Dry run ${counts} Nothing was changed.`;
  if (status === 'refused')
    return `Import ${id} of ${kind} was refused. Nothing was changed. It would have been: ${countsText(report)}.`;
  return `Import ${id} ${counts}${undoneAt ? ` ${undoneBy} undid it on ${wallClock(undoneAt)} UTC.` : ''}`;
}

/** The counts that only some kinds have, under their names in words. */
export function totalsOf({ totals = {} }: ImportSummary): [what: string, count: number][] {
  return Object.entries(totals).map(([key, count]) => [kebabCase(key).replaceAll('-', ' '), count]);
}

/** The spec's words for an import that is written whole, where it has any. */
export function successText({ kind, committed, failure }: ImportSummary): string | undefined {
  return kind === 'account-managers' && committed && !failure ? 'OK for the import' : undefined;
}

export function undoneText({ removed, restored }: UndoneImport): string {
  return `${counted(removed, 'record')} removed, ${restored} restored`;
}

/** A file's columns, from their declaration. */
export function columnsText({ fileName, anyName, columns }: Source): string {
  const names = (required: boolean): string =>
    Object.values(columns)
      .filter(({ mustExist, unlisted }) => mustExist === required && !unlisted)
      .map(({ labels }) => labels[0])
      .join(', ');
  const parts = joinText(', and ', names(true) && `needs ${names(true)}`, names(false) && `may have ${names(false)}`);
  return `${anyName ? 'The file' : `"${fileName}"`} ${parts}.`;
}
