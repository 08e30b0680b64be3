import { asPlannerError, countedFromOne } from '../../domain/errors.ts';

/** An error as paragraphs: what went wrong, each wrong field, and the next step. */
export function errorText(error: unknown): string {
  const { message, errors, hint } = asPlannerError(error);
  return [
    message,
    ...errors.map((each) => `${countedFromOne(each.field)}: ${each.message}`),
    ...(hint ? [hint] : []),
  ].join('\n');
}

function quoted(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** A command that a shell reads back as these words. It names its profile, unless the UI runs on a bare URL or path. */
export function commandLine(words: (string | number)[], profile: string): string {
  const target = /[:/\\]/.test(profile) ? [] : ['--profile', profile];
  return ['planner', ...[...words, ...target].map((word) => quoted(String(word)))].join(' ');
}
