import * as field from '../field-kinds.ts';
import type { ValuesOf } from '../fields.ts';

export const importOptions = {
  skipInvalid: field.boolean({ label: 'Skip invalid', help: 'write the good rows even when others are rejected' }),
  allowMassChange: field.boolean({ label: 'Allow mass change', help: 'let it disable or clear many records' }),
  anyName: field.boolean({ label: 'Any name', help: 'know a file by its columns instead of its name' }),
  sheet: field.text({ label: 'Sheet', help: 'by default the one that has the columns', placeholder: 'NAME' }),
  dateOrder: field.choice(['dmy', 'mdy'], {
    label: 'Date order',
    help: 'how to read 03/04/2026',
    placeholder: 'ORDER',
  }),
  decimal: field.choice(['comma', 'dot'], { label: 'Decimal mark', help: 'how to read 1,234', placeholder: 'MARK' }),
};

export const customerImportOptions = {
  partial: field.boolean({ label: 'Partial', help: 'take fewer than all four files' }),
  ...importOptions,
};

export const orderImportOptions = {
  release: field.boolean({ label: 'Release', help: 'also release each order that is not released yet' }),
  historical: field.boolean({ label: 'Historical', help: 'take in past orders, with their number and status' }),
  ...importOptions,
};
export type OrderImportOptions = ValuesOf<typeof orderImportOptions>;

export type ImportOptions = ValuesOf<typeof customerImportOptions>;
