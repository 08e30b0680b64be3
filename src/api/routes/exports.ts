import * as z from 'zod';
import { exportStatuses } from '../../domain/exports/history.ts';
import { fileTypes, orderExportTypes, reportTypes, typeField } from '../../domain/exports/types.ts';
import * as field from '../../domain/field-kinds.ts';
import { orderFilters } from '../order-filters.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { byId, optionalNumber, optionalText, readInput } from '../schemas.ts';
import { sheetOptions } from '../sheet-options.ts';

export const exportFilters = {
  ...orderFilters,
  archive: field.reference({ label: 'Archive', help: 'its orders in place of the live ones' }),
};

export const exportTypeField = typeField(orderExportTypes, {
  label: 'The columns',
  help: 'all for admins and syracuse for others by default; --order-type chooses the orders',
});

export const exportColumn = z.object({
  key: z.string(),
  header: z.string(),
  cells: z.enum(['text', 'number', 'date', 'datetime']),
  /** The types whose files have it now. */
  usedBy: z.array(z.enum(reportTypes)),
});
export type ExportColumnJson = z.output<typeof exportColumn>;

const statusNames = Object.keys(exportStatuses) as (keyof typeof exportStatuses)[];

/** An export or a printed document. `dateExport`, `nbOrderProcessed`, `status`, `error` and `link` are the spec's. */
export const generatedFile = z.object({
  id: z.number(),
  type: z.enum(fileTypes),
  typeCode: optionalNumber,
  dateExport: z.string(),
  status: z.number(),
  statusName: z.enum(statusNames),
  /** The records that were asked for. */
  count: z.number(),
  /** The records that were delivered: all of them, or none. */
  nbOrderProcessed: z.number(),
  error: optionalText,
  /** The path that downloads its copy, while there is one. */
  link: optionalText,
  keptUntil: optionalText,
  name: z.string(),
  size: optionalNumber,
  subject: z.string(),
  user: z.string(),
});
export type GeneratedFile = z.output<typeof generatedFile>;

export const fileFilters = {
  type: field.many(typeField(fileTypes, { label: 'Type' })),
  user: field.text({ label: 'Made by', placeholder: 'EMAIL' }),
};
export const historyFilters = {
  ...fileFilters,
  status: field.many(field.choice(statusNames, { label: 'Status', placeholder: 'STATUS' })),
};
export const fileSorts = ['dateExport'] as const;

const download = { summary: 'export orders', policy: 'planner', effect: 'read', output: 'file' } as const;
const linkFilters = { ...orderFilters, providerIds: orderFilters.providersIds };
const listing = { method: 'POST', effect: 'read', output: pageOf(generatedFile), paged: true } as const;

export const routes = {
  orders: route({
    ...download,
    method: 'POST',
    path: '/v1/planner/exports/orders',
    input: readInput({ ...exportFilters, type: exportTypeField }, sheetOptions),
  }),
  ordersLink: route({
    ...download,
    method: 'GET',
    path: '/export/orders/xlsx',
    input: readInput({ ...linkFilters, type: typeField(reportTypes, { label: 'Type' }) }),
  }),
  adsLink: route({ ...download, method: 'GET', path: '/export/ads/xlsx', input: readInput(linkFilters) }),

  columns: route({
    method: 'GET',
    path: '/v1/planner/exports/columns',
    summary: 'list the columns of exports',
    policy: 'planner',
    effect: 'read',
    input: readInput({
      type: typeField(reportTypes, { label: 'Type' }),
      known: field.boolean({ label: 'Every column that the type could have' }),
    }),
    output: z.array(exportColumn),
  }),

  history: route({
    ...listing,
    path: '/v1/planner/exports/history/page',
    summary: 'read the export history',
    policy: 'admin',
    input: pageInput(historyFilters, fileSorts),
  }),
  stats: route({
    method: 'GET',
    path: '/ws/exportstats/types/{type}',
    summary: 'read the export history',
    policy: 'admin',
    effect: 'read',
    input: readInput({ type: typeField(fileTypes, { label: 'Type', required: true }) }),
    output: z.array(generatedFile),
  }),
  files: route({
    ...listing,
    path: '/v1/planner/exports/files/page',
    summary: 'list generated files',
    policy: 'planner',
    input: pageInput(fileFilters, fileSorts),
  }),
  file: route({
    ...download,
    method: 'GET',
    path: '/v1/planner/exports/files/{id}',
    summary: 'download a generated file',
    input: byId,
  }),
};
