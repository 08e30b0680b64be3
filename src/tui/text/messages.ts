import { asPlannerError } from '../../domain/errors.ts';

/** An error as paragraphs: what went wrong, each wrong field, and the next step. */
export function errorText(error: unknown): string {
  const { message, errors, hint } = asPlannerError(error);
  return [message, ...errors.map((each) => `${each.field}: ${each.message}`), ...(hint ? [hint] : [])].join('\n');
}

function quoted(word: string): string {
  if (/^[\w@%+=:,./-]+$/.test(word)) return word;
  return /["$`\\!]/.test(word) ? `'${word.replaceAll("'", "'\\''")}'` : `"${word}"`;
}

/** A command that a shell reads back as these words. */
export function commandLine(words: (string | number)[]): string {
  return ['planner', ...words.map((word) => quoted(String(word)))].join(' ');
}
