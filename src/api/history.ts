import * as z from 'zod';
import { optionalText } from './schemas.ts';

export const historyEntry = z.object({
  at: z.string(),
  user: z.string(),
  action: z.string(),
  reason: optionalText,
  changes: z.array(z.object({ field: z.string(), from: z.unknown(), to: z.unknown() })),
});
export type HistoryEntry = z.output<typeof historyEntry>;
