import {
  type ExportColumnJson,
  exportColumn,
  fileFilters,
  fileSorts,
  type GeneratedFile,
  generatedFile,
  historyFilters,
} from '../api/routes/exports.ts';
import { wallClock } from '../domain/days.ts';
import type { ExportStatus } from '../domain/exports/history.ts';
import { sizeText } from './order-files.ts';
import { type Column, type Line, resource, type Tone, type View } from './view.ts';

const tones: Record<ExportStatus, Tone> = {
  requested: 'active',
  processing: 'active',
  completed: 'good',
  overload: 'warning',
  failed: 'bad',
};

const first: Column<GeneratedFile>[] = [
  { header: 'Id', text: ({ id }) => id, align: 'right' },
  { header: 'When (UTC)', text: ({ dateExport }) => wallClock(dateExport) },
];
const count: Column<GeneratedFile> = { header: 'Records', text: (file) => file.count, align: 'right' };
const user: Column<GeneratedFile> = { header: 'User', text: (file) => file.user, shrinks: true };
const keptUntil = (file: GeneratedFile): Line => ({ label: 'Kept until (UTC)', text: wallClock(file.keptUntil) });

/** The export report: every export and printed document, whatever became of it. */
export const exportHistory = resource({
  noun: ['export', 'exports'],
  schema: generatedFile,
  columns: [
    ...first,
    { header: 'Type', text: ({ type }) => type },
    { header: 'Status', text: ({ statusName }) => statusName, tone: ({ statusName }) => tones[statusName] },
    count,
    user,
    { header: 'Details', text: ({ error, subject }) => error ?? subject, shrinks: true },
  ],
  moreLines: (file) => [
    { label: 'Scope', text: file.error && file.subject },
    { label: 'File', text: file.name },
    { label: 'Size', text: file.size && sizeText(file.size) },
    keptUntil(file),
  ],
  filters: historyFilters,
  sorts: fileSorts,
  page: (api) => api.exports.history,
});

/** Documents: the generated files that can be downloaded again, with `api.exports.file`. */
export const generatedFiles = resource({
  noun: ['file', 'files'],
  schema: generatedFile,
  columns: [
    ...first,
    { header: 'File', text: ({ name }) => name, shrinks: true },
    count,
    { header: 'Size', text: ({ size }) => size && sizeText(size), align: 'right' },
    user,
    { header: 'Scope', text: ({ subject }) => subject, shrinks: true },
  ],
  moreLines: (file) => [{ label: 'Type', text: file.type }, keptUntil(file)],
  filters: fileFilters,
  sorts: fileSorts,
  page: (api) => api.exports.files,
});

export const exportColumns: View<ExportColumnJson> = {
  noun: ['column', 'columns'],
  schema: exportColumn,
  columns: [
    { header: 'Key', text: ({ key }) => key },
    { header: 'Header', text: ({ header }) => header, shrinks: true },
    { header: 'Cells', text: ({ cells }) => cells },
    { header: 'Used by', text: ({ usedBy }) => usedBy.join(', '), shrinks: true },
  ],
};
