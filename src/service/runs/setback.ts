import { storageError } from '../db/errors.ts';

/** A failure of another system, in words for the user. A `lasting` one needs a person; the others may pass. */
export class Setback extends Error {
  constructor(
    message: string,
    readonly kind: 'lasting' | 'passing' | 'timeout',
  ) {
    super(message);
  }
}

/** Any failure as a setback. A refusal lasts, while a full disk or a lost database may pass. */
export function setbackOf(thrown: unknown): Setback {
  if (thrown instanceof Setback) return thrown;
  const { code, message, hint } = storageError(thrown);
  const mayPass = code === 'failed' || code === 'unreachable' || code === 'conflict';
  return new Setback(hint ? `${message} ${hint}` : message, mayPass ? 'passing' : 'lasting');
}

export function failedOutcome({ kind, message }: Setback): { end: 'failed' | 'retry'; error: string } {
  return { end: kind === 'lasting' ? 'failed' : 'retry', error: message };
}

/** Another system's own words, made short and fit to store. */
export function quoted(text: string): string {
  const plain = text.replace(/[\s\p{Cc}]+/gu, ' ').trim();
  return `"${plain.slice(0, 200).toWellFormed()}${plain.length > 200 ? '…' : ''}"`;
}
