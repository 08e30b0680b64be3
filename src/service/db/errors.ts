import { answerLost, asPlannerError, type ErrorCode, PlannerError, systemCode } from '../../domain/errors.ts';

const checkUrl = 'Check PLANNER_DATABASE_URL, and that PostgreSQL is running.';
const noAnswer = 'The database does not answer.';
const lossCodes = /^(ECONNRE|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|EPIPE|E(HOST|NET)UNREACH|08(?!P01)|57P|25P03)/;

/** SQLite's codes, PostgreSQL's SQLSTATEs and the system's. */
const known: [codes: RegExp, code: ErrorCode, message: string, hint: string][] = [
  [/^(SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)|23505)$/, 'invalid', 'Already exists', 'Read the record again.'],
  [/^(40001|40P01)$/, 'conflict', 'Someone else changed the same records at the same time.', 'Try again.'],
  [
    // SHMSIZE comes when there is no room even for the index that opening a workspace makes.
    /^(SQLITE_FULL|SQLITE_IOERR_SHMSIZE|ENOSPC|EDQUOT|53100)$/,
    'failed',
    'The disk is full, so nothing was saved.',
    'Free some space and try again.',
  ],
  [
    /^SQLITE_IOERR/,
    'failed',
    'The disk refused to read or write the workspace.',
    'Check its free space, your quota and any limit on the size of a file.',
  ],
  [/^SQLITE_BUSY/, 'failed', 'Another process kept the workspace busy for too long.', 'Try again when it has ended.'],
  [
    /^SQLITE_(NOTADB|CORRUPT)/,
    'failed',
    "The workspace's file is damaged or not a database.",
    'Restore it from a copy.',
  ],
  [
    /^(SQLITE_(READONLY|CANTOPEN)|EACCES|EROFS)/,
    'failed',
    'The workspace cannot be written.',
    'Check the permissions of its folder.',
  ],
  [lossCodes, 'unreachable', noAnswer, checkUrl],
  [
    /^53300$/,
    'unreachable',
    'The database has no connection left.',
    "Try again, or raise PostgreSQL's max_connections.",
  ],
  [/^25006$/, 'unreachable', 'The database is read-only.', 'Point PLANNER_DATABASE_URL at the primary server.'],
  [/^(28...|3D000)$/, 'unreachable', 'The database refused the connection.', checkUrl],
];

/** A failure that nobody put into words. Its message may quote SQL or paths, so it is for the log alone. */
export function isUnexpected({ code, hint }: PlannerError): boolean {
  return code === 'failed' && !hint;
}

export function isConnectionLoss(error: unknown): boolean {
  return lossCodes.test(systemCode(error) ?? '');
}

/** Nothing was written, unless it was the answer to `commit` that got lost. */
export function connectionLost(cause: unknown, { isAtCommit = false } = {}): PlannerError {
  const hint = isAtCommit ? 'It was lost while saving, so look before you try again.' : checkUrl;
  return new PlannerError('unreachable', noAnswer, {
    errorCode: isAtCommit ? answerLost : 'databaseDown',
    hint,
    cause,
  });
}

/** Names the failures of storage that a person can mend. Anything else stays an unexpected failure. */
export function storageError(error: unknown): PlannerError {
  if (error instanceof PlannerError) return error;
  const [, code, message, hint] = known.find(([codes]) => codes.test(systemCode(error) ?? '')) ?? [];
  return code && message ? new PlannerError(code, message, { hint, cause: error }) : asPlannerError(error);
}
