import { asPlannerError, type ErrorCode, PlannerError, systemCode } from '../../domain/errors.ts';

const checkUrl = 'Check PLANNER_DATABASE_URL, and that PostgreSQL is running.';

/** SQLite's codes, PostgreSQL's SQLSTATEs and the system's. */
const known: [codes: RegExp, code: ErrorCode, message: string, hint: string][] = [
  [/^(SQLITE_CONSTRAINT_(UNIQUE|PRIMARYKEY)|23505)$/, 'invalid', 'Already exists', 'Read the record again.'],
  [/^(40001|40P01)$/, 'conflict', 'Someone else changed the same records at the same time.', 'Try again.'],
  [
    /^(SQLITE_FULL|ENOSPC|53100)$/,
    'failed',
    'The disk is full, so nothing was saved.',
    'Free some space and try again.',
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
  [/^(ECONNRE|ENOTFOUND|EAI_AGAIN|ETIMEDOUT|08|57P)/, 'unreachable', 'The database does not answer.', checkUrl],
  [/^(28...|3D000)$/, 'unreachable', 'The database refused the connection.', checkUrl],
];

/** Names the failures of storage that a person can mend. Anything else stays an unexpected failure. */
export function storageError(error: unknown): PlannerError {
  if (error instanceof PlannerError) return error;
  const [, code, message, hint] = known.find(([codes]) => codes.test(systemCode(error) ?? '')) ?? [];
  return code && message ? new PlannerError(code, message, { hint, cause: error }) : asPlannerError(error);
}
