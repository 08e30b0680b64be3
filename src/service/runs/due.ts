import type { Dialect, Reader, Writer } from '../db/database.ts';
import { takeLock } from '../db/lock.ts';
import type { Row } from '../db/tables.ts';
import type { RunKind } from './enqueue.ts';

/** The next runs to take up, those whose worker died included. */
export async function dueRuns(
  db: Reader,
  kind: RunKind,
  now: Date,
  first: 'leastTried' | 'lastDue',
): Promise<number[]> {
  const rows = await db
    .selectFrom('runs')
    .select('id')
    .where('kind', '=', kind)
    .where('state', 'in', ['waiting', 'running'])
    .where('dueAt', '<=', now.toISOString())
    .$call((query) => (first === 'leastTried' ? query.orderBy('attempts') : query.orderBy('dueAt', 'desc')))
    .orderBy('id')
    .limit(100)
    .execute();
  return rows.map(({ id }) => id);
}

/** Keeps a run from being put on hold unseen by the transaction that gives what it lacks. */
export function lockHolding(tx: Writer, dialect: Dialect): Promise<void> {
  return takeLock(tx, dialect, 'held runs');
}

/** Makes every held or pausing run of a kind due, since what stopped it may have been mended. */
export async function resumeRuns(tx: Writer, dialect: Dialect, kind: RunKind, now: Date): Promise<void> {
  await lockHolding(tx, dialect);
  await tx
    .updateTable('runs')
    .set({ state: 'waiting', dueAt: now.toISOString() })
    .where('kind', '=', kind)
    .where('state', 'in', ['held', 'waiting'])
    .execute();
}

/** Starts a run afresh, if it is still in the state in which the caller saw it. */
export async function restartRun(tx: Writer, run: Pick<Row<'runs'>, 'id' | 'state'>, now: Date): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('runs')
    .set({ state: 'waiting', attempts: 0, dueAt: now.toISOString(), error: null, finishedAt: null })
    .where('id', '=', run.id)
    .where('state', '=', run.state)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}
