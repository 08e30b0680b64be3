import * as z from 'zod';
import { errorCodes } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import type { Fields, InputOf, ValuesOf } from '../../domain/fields.ts';
import { kindNames } from '../../domain/imports/kinds.ts';
import { customerImportOptions, importOptions, orderImportOptions } from '../../domain/imports/options.ts';
import { importStatuses, lineStatuses } from '../../domain/imports/report.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { byId, optionalNumber, optionalText, readInput } from '../schemas.ts';

export const reportLine = z.object({
  status: z.enum(lineStatuses),
  fileName: z.string(),
  sheetName: z.string(),
  rowIndex: z.number(),
  columnName: optionalText,
  message: z.string(),
  change: z.object({ field: z.string(), from: z.unknown(), to: z.unknown() }).optional(),
  heldBack: z.literal(true).optional(),
});

const fileAccount = z.object({
  source: z.string(),
  fileName: z.string(),
  sheetName: z.string(),
  rows: z.number(),
  used: z.number(),
  merged: z.number(),
  skipped: z.number(),
  rejected: z.number(),
  unlisted: z.number(),
});

export const importSummary = z.object({
  /** Null in a dry run, which is not stored. */
  id: optionalNumber,
  kind: z.enum(kindNames),
  status: z.enum([...importStatuses, 'dry-run']),
  at: z.string(),
  user: z.string(),
  undoneAt: optionalText,
  undoneBy: optionalText,
  committed: z.boolean(),
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  skipped: z.number(),
  rejected: z.number(),
  failure: z.object({ code: z.enum(errorCodes), message: z.string(), hint: z.string() }).nullable(),
  files: z.array(fileAccount),
  totals: z.record(z.string(), z.number()).optional(),
});
export type ImportSummary = z.output<typeof importSummary>;

/** There is one whenever the files could be read. A refusal carries it as its `report`. */
export const importReport = importSummary.extend({
  rows: z.array(reportLine),
  /** The caller may not run this kind of import, so may not see the records that its lines show. */
  rowsWithheld: z.literal(true).optional(),
  /** While it is running, from the instance that runs it. */
  progress: z.object({ step: z.string(), rows: z.number(), total: z.number(), seconds: z.number() }).optional(),
});
export type ImportReport = z.output<typeof importReport>;

export const undoneImport = z.object({ id: z.number(), kind: z.string(), removed: z.number(), restored: z.number() });
export type UndoneImport = z.output<typeof undoneImport>;

export const kindField = field.choice(kindNames, { label: 'Kind', placeholder: 'KIND' });
export const importFilters = {
  kind: field.many(kindField),
  status: field.many(field.choice(importStatuses, { label: 'Status' })),
};
export const importSorts = ['id'] as const;

const optionsOf = <F extends Fields>(fields: F): z.ZodType<ValuesOf<F>, InputOf<F>> => readInput(fields);

const upload = { method: 'POST', effect: 'write', upload: true, output: importReport } as const;

export const routes = {
  providers: route({
    ...upload,
    path: '/v1/planner/import/upload/providers',
    summary: 'import providers',
    policy: 'admin',
    input: optionsOf(importOptions),
  }),
  countries: route({
    ...upload,
    path: '/v1/planner/import/upload/countries',
    summary: 'import countries',
    policy: 'admin',
    input: optionsOf(importOptions),
  }),
  customersAndRooms: route({
    ...upload,
    path: '/v1/planner/import/upload/customers-rooms',
    summary: 'import customers and rooms',
    policy: 'import.customers',
    input: optionsOf({
      ...customerImportOptions,
      kind: field.choice(['customers', 'rooms'], { label: 'Kind', help: 'by default, what the files are' }),
    }),
  }),
  orders: route({
    ...upload,
    path: '/v1/planner/import/upload/orders',
    summary: 'import orders',
    policy: 'import.orders',
    input: optionsOf(orderImportOptions),
  }),
  contacts: route({
    ...upload,
    path: '/v1/planner/contacts/import',
    summary: 'import contacts',
    policy: 'admin',
    generalError: true,
    input: optionsOf(importOptions),
  }),
  accountManagers: route({
    ...upload,
    path: '/v1/planner/import/upload/account-manager',
    summary: 'import account managers',
    policy: 'menu.account.manager',
    generalError: true,
    input: optionsOf(importOptions),
  }),
  users: route({
    ...upload,
    path: '/v1/planner/import/upload/users',
    summary: 'import users',
    policy: 'users.create',
    input: optionsOf(importOptions),
  }),
  catalogue: route({
    ...upload,
    path: '/v1/planner/import/upload/catalogue',
    summary: 'import the catalogue',
    policy: 'countries.use_rates.createAndDelete',
    input: optionsOf(importOptions),
  }),
  page: route({
    method: 'POST',
    path: '/v1/planner/import/page',
    summary: 'list imports',
    policy: 'import.read',
    effect: 'read',
    paged: true,
    input: pageInput(importFilters, importSorts),
    output: pageOf(importSummary),
  }),
  report: route({
    method: 'GET',
    path: '/v1/planner/import/{id}',
    summary: "read an import's report",
    policy: 'import.read',
    effect: 'read',
    input: byId,
    output: importReport,
  }),
  undo: route({
    method: 'POST',
    path: '/v1/planner/import/{id}/undo',
    summary: 'undo an import',
    policy: 'import.orders',
    effect: 'write',
    input: byId,
    output: undoneImport,
  }),
  template: route({
    method: 'GET',
    path: '/v1/planner/import/template/{kind}',
    summary: "get an import's template",
    policy: 'import.read',
    effect: 'read',
    input: z.strictObject({
      kind: z.enum(kindNames),
      /** Which of the kind's files; by default the first. */
      source: z.string().optional(),
      format: z.enum(['xlsx', 'csv']).default('xlsx'),
    }),
    output: 'file',
  }),
};
