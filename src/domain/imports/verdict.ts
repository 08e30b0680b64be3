import type { ErrorBody } from '../errors.ts';
import { counted } from '../text.ts';
import { type ImportKind, importKinds } from './kinds.ts';
import type { ImportOptions } from './options.ts';
import type { Findings } from './report.ts';

/** Why an import wrote not everything (`partial`), or nothing. */
export type Failure = Pick<ErrorBody, 'code' | 'message'> & { hint: string };

export const interruption: Failure = {
  code: 'failed',
  message: 'The service stopped while the import ran, so nothing was written.',
  hint: 'Run the import again.',
};

interface Extent {
  /** How many records of this kind the workspace held before. */
  stored: number;
  harmed: number;
  recognised: number;
}

const massChange = { records: 100, share: 0.1 };

export function failureOf(
  kind: ImportKind,
  { files, rejected }: Findings,
  { stored, harmed, recognised }: Extent,
  { skipInvalid, allowMassChange }: ImportOptions,
): Failure | undefined {
  const { noun, subject } = importKinds[kind];
  const refusal = (cause: string, hint: string): Failure => ({
    code: 'invalid',
    message: `Failed to import ${subject}. The data stored in your file(s) may be wrong. ${cause}, so nothing was written.`,
    hint,
  });
  const rejectedRows = files.reduce((sum, file) => sum + file.rejected, 0);
  const rejection = `${counted(rejectedRows, 'row is', 'rows are')} rejected`;

  if (rejected > 0 && !skipInvalid) {
    return refusal(
      rejection,
      'Mend the rows that the report lists, or write the others with --skip-invalid. --rejects DIR saves them as files.',
    );
  }
  const useless = recognised === 0 ? files[0] : files.find((file) => file.rejected === file.rows);
  if (useless) {
    const leaveOut = files.length > 1 ? ' If it is meant to be empty, leave it out and give --partial.' : '';
    return refusal(`${useless.fileName} has no usable row`, `Check that it is the right file, and whole.${leaveOut}`);
  }
  if (harmed > massChange.records && harmed > stored * massChange.share && !allowMassChange) {
    return refusal(
      `It would disable, or clear a field of, ${counted(harmed, ...noun)} out of ${stored}`,
      'Check the changes that the report lists. If they are meant, give --allow-mass-change.',
    );
  }
  if (rejected === 0) return undefined;
  return {
    code: 'partial',
    message: `${rejection}, and left out of the import.`,
    hint: 'Mend the rows that the report lists, and import the file again.',
  };
}
