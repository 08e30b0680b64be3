import { PlannerError } from '../domain/errors.ts';

export const limits = {
  fileBytes: 200 * 1024 ** 2,
  unpackedBytes: 2 * 1024 ** 3,
  rows: 1_048_576,
  columns: 1_000,
  cellCharacters: 32_767,
  // The rest bound what is held in memory at once. No ordinary file within the limits above comes near them.
  rowCharacters: 1_000_000,
  sharedBytes: 512 * 1024 ** 2,
  sharedStrings: 20_000_000,
  layoutBytes: 64 * 1024 ** 2,
} as const;

const splitIt = 'Split it into smaller files, or leave out the rows and columns that are not needed.';

const breaches = {
  fileBytes: ['is larger than the limit of 200 MB a file', splitIt],
  unpackedBytes: ['unpacks to more than the limit of 2 GB', splitIt],
  rows: ['has more than the limit of 1,048,576 rows', 'Split it into smaller files.'],
  columns: ['has more than the limit of 1,000 columns', 'Delete the columns that are not needed.'],
  cellCharacters: ['has a cell longer than the limit of 32,767 characters', 'Shorten the text of that cell.'],
  rowCharacters: [
    'has a row longer than the limit of 1,000,000 characters',
    'Shorten that row, or split it into rows.',
  ],
  sharedBytes: ['has more than the limit of 512 MB of shared strings', splitIt],
  sharedStrings: ['has more than the limit of 20,000,000 shared strings', splitIt],
  layoutBytes: ['has more than the limit of 64 MB of styles or names', 'Copy its cells into a new workbook.'],
} satisfies Record<keyof typeof limits, [string, string]>;

export function overLimit(name: string, limit: keyof typeof limits, place?: string): PlannerError {
  const [breach, hint] = breaches[limit];
  return new PlannerError('invalid', `${name} ${breach}${place ? ` (${place})` : ''}`, { hint });
}
