import { setTimeout as pause } from 'node:timers/promises';
import type { WriteContext } from '../handlers.ts';
import { attemptRun } from './attempt.ts';
import type { Store } from './claim.ts';
import type { RunKind } from './enqueue.ts';
import { exclusiveKinds } from './workers.ts';

/** A command does not outstay a longer pause between attempts. */
const longestPause = 5000;
const msBetweenLooks = 100;

export function storeOf({ db, write, dialect, location, snapshot }: WriteContext): Store {
  return { read: db, write, writeUpkeep: write, dialect, location, snapshot };
}

/** Sees to a run that was just committed: a service's dispatcher is told of it, and without one it is done now. */
export async function carryRun(kind: RunKind, id: number, context: WriteContext): Promise<void> {
  const { db, now, board, dryRun, notify, threadsUntil: signal } = context;
  if (dryRun) return;
  if (board) return board.ring(kind);

  const began = Date.now();
  const clock = (): Date => new Date(now.getTime() + Date.now() - began);
  const attempt = (runId: number) => attemptRun(storeOf(context), runId, { clock, signal, notify, longestPause });
  const runs = db.selectFrom('runs').select(['id', 'state', 'dueAt']).where('kind', '=', kind);
  for (;;) {
    const inTheWay = exclusiveKinds.includes(kind) ? await runs.where('state', '=', 'running').execute() : [];
    for (const other of inTheWay) {
      if (other.dueAt && other.dueAt <= clock().toISOString()) await attempt(other.id);
      else notify?.({ kind: 'waiting' });
    }
    const { state, dueAt } = await runs.where('id', '=', id).executeTakeFirstOrThrow();
    const wait = Date.parse(dueAt ?? '') - clock().getTime();
    // A service beside this command may have taken it over.
    if (state !== 'waiting' || wait > longestPause) return;
    if (wait > 0 || !(await attempt(id))) await pause(Math.max(wait, msBetweenLooks));
  }
}
