import * as z from 'zod';

/** What every export takes beside its filters. */
export const sheetOptions = {
  format: z.enum(['xlsx', 'csv']).default('xlsx'),
  allowEmpty: z.boolean().optional(),
  /** A real file of the first few rows, which leaves no history. Its count is still that of the whole export. */
  trial: z.boolean().optional(),
};
export type SheetOptions = Partial<z.output<z.ZodObject<typeof sheetOptions>>>;
