import type { Sequence } from './lists.ts';
import { statusCodes, statuses } from './status.ts';

/** The sequences that an order of each sequence can follow. Most first treatments have none. */
export const sequencesBefore: Record<Sequence, (Sequence | null)[]> = {
  FIRST: [],
  FULL: [],
  PRORATA: [],
  SECOND: [null, 'FIRST', 'FULL', 'PRORATA'],
  THIRD: ['SECOND'],
  REAPP: [null, 'FIRST', 'SECOND', 'THIRD', 'REAPP', 'FULL', 'PRORATA'],
};

export const parentStatuses = statusCodes.filter((code) => code !== statuses.cancelled.code);
