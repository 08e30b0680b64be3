/** What went wrong, in the words of the command contract. HTTP statuses and exit codes both derive from it. */
export const errorCodes = [
  'failed',
  'usage',
  'invalid',
  'unauthenticated',
  'forbidden',
  'not_found',
  'conflict',
  'unreachable',
  'partial',
] as const;
export type ErrorCode = (typeof errorCodes)[number];

export interface FieldError {
  field: string;
  message: string;
}

interface ErrorDetails {
  errors?: FieldError[];
  /** The next step, as a sentence: what the user can do about it. */
  hint?: string;
  /** A finer cause that a client may act on, such as `credentialsExpired`. */
  errorCode?: string;
  /** The whole account of refused work, such as an import's report. */
  report?: unknown;
  /** The order that already holds the key or external id of a refused create, if the caller may see it. */
  conflictingOrderNumber?: number;
}

export interface ErrorBody extends ErrorDetails {
  code: ErrorCode;
  message: string;
  errors: FieldError[];
}

/** The one error that crosses layers. Anything else that is thrown is a bug or a failure of the machine. */
export class PlannerError extends Error {
  readonly code: ErrorCode;
  readonly errors: FieldError[];
  readonly hint?: string;
  readonly errorCode?: string;
  readonly report?: unknown;
  readonly conflictingOrderNumber?: number;

  constructor(code: ErrorCode, message: string, details: ErrorDetails & { cause?: unknown } = {}) {
    super(message, { cause: details.cause });
    this.code = code;
    this.errors = details.errors ?? [];
    this.hint = details.hint;
    this.errorCode = details.errorCode;
    this.report = details.report;
    this.conflictingOrderNumber = details.conflictingOrderNumber;
  }

  toJSON(): ErrorBody {
    const { code, message, errors, hint, errorCode, report, conflictingOrderNumber } = this;
    return { code, message, errors, hint, errorCode, report, conflictingOrderNumber };
  }
}

/** The `errorCode` of a write that was sent, and may or may not have been made. */
export const answerLost = 'answerLost';

export const invalidTokenMessage = 'The session has ended, or the token is not valid.';

/** Refuses the input if anything is wrong with it, listing every wrong field at once. */
export function refuseIfAny(title: string, errors: FieldError[], hint?: string): void {
  if (errors.length > 0) throw new PlannerError('invalid', title, { errors, hint });
}

/** The `code` of a system or driver error, such as `ENOENT`. */
export function systemCode(error: unknown): string | undefined {
  return error instanceof Error && 'code' in error && typeof error.code === 'string' ? error.code : undefined;
}

export function asPlannerError(error: unknown): PlannerError {
  if (error instanceof PlannerError) return error;
  return new PlannerError('failed', error instanceof Error ? error.message : String(error), { cause: error });
}

const aboutOneRecord: ErrorCode[] = ['invalid', 'forbidden', 'not_found', 'conflict'];

/** Whether work on many records can go on to the next. Any other failure would meet the rest too. */
export function isRefusalOfOne(error: unknown): error is PlannerError {
  return error instanceof PlannerError && aboutOneRecord.includes(error.code);
}

/** The path of an error as people read it: `materials.0.quantity` is on the first line, as `materials.1.quantity`. */
export function countedFromOne(path: string): string {
  if (!/^[\w.-]+$/.test(path)) return path;
  return path.replace(/(?<=\.)\d+(?=\.|$)/g, (index) => String(Number(index) + 1));
}

/** A key that someone typed, as a path. One that looks like a list's line is quoted, so that it is not renumbered. */
export const keyAsPath = (key: string): string => (countedFromOne(key) === key ? key : `"${key}"`);
