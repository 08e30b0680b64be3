import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import type { Fields, InputOf, ValuesOf } from '../../domain/fields.ts';
import { customerImportOptions, importOptions } from '../../domain/imports/options.ts';
import { lineStatuses } from '../../domain/imports/report.ts';
import { route } from '../route.ts';
import { optionalNumber, optionalText, readInput } from '../schemas.ts';

export const reportLine = z.object({
  status: z.enum(lineStatuses),
  fileName: z.string(),
  sheetName: z.string(),
  rowIndex: z.number(),
  columnName: optionalText,
  message: z.string(),
  change: z.object({ field: z.string(), from: z.unknown(), to: z.unknown() }).optional(),
});

const fileAccount = z.object({
  fileName: z.string(),
  sheetName: z.string(),
  rows: z.number(),
  used: z.number(),
  merged: z.number(),
  skipped: z.number(),
  rejected: z.number(),
  unlisted: z.number(),
});

/** The answer whenever the files could be read, even when nothing was written: `failure` then says why. */
export const importReport = z.object({
  /** Null unless committed. */
  id: optionalNumber,
  kind: z.string(),
  committed: z.boolean(),
  created: z.number(),
  updated: z.number(),
  unchanged: z.number(),
  skipped: z.number(),
  rejected: z.number(),
  failure: z.object({ code: z.enum(['invalid', 'partial']), message: z.string(), hint: z.string() }).nullable(),
  files: z.array(fileAccount),
  rows: z.array(reportLine),
});
export type ImportReport = z.output<typeof importReport>;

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
};
