import { setTimeout as pause } from 'node:timers/promises';
import type { Database } from '../db/database.ts';
import { storageError } from '../db/errors.ts';
import { attemptRun, troubleOf } from './attempt.ts';
import { RunBoard } from './board.ts';
import type { Clock } from './claim.ts';
import { dueRuns } from './due.ts';
import type { RunKind } from './enqueue.ts';
import { posting } from './notices.ts';
import { inProcessQueue, type Queue } from './queue.ts';
import { runKinds } from './workers.ts';

const gracePeriod = 10_000;

interface Options {
  warn(text: string): void;
  clock?: Clock;
  /** How long it rests when nothing is due, in milliseconds. */
  interval?: number;
  board?: RunBoard;
}

interface Dispatcher {
  /** Takes no more runs, and lets those in progress finish, for a while. */
  stop(): Promise<void>;
}

/** Works on due runs until it is stopped: one at a time of each kind, so that no kind waits for another. */
export async function startDispatcher(
  database: Database,
  { warn, clock = (): Date => new Date(), interval = 1000, board = new RunBoard() }: Options,
): Promise<Dispatcher> {
  const queue = await openQueue(database, warn);
  const stopping = new AbortController();

  /** Answers whether it found work. */
  async function round(kind: RunKind): Promise<boolean> {
    const due = await dueRuns(database.read, kind, clock(), 'leastTried');
    if (due.length === 0) return false;
    await queue.offer(kind, due);
    let found = false;
    while (!stopping.signal.aborted) {
      const id = await queue.take(kind);
      if (id === undefined) break;
      const notify = posting(database, board, id);
      const report = await attemptRun(database, id, { clock, signal: board.closing.signal, notify }).finally(() =>
        board.notices.delete(id),
      );
      const trouble = report && troubleOf(report);
      if (trouble) warn(trouble);
      found ||= report !== undefined;
    }
    return found;
  }

  async function dispatch(kind: RunKind): Promise<void> {
    let lastFailure: string | undefined;
    while (!stopping.signal.aborted) {
      const rung = board.nextRing(kind);
      try {
        const found = await round(kind);
        lastFailure = undefined;
        if (found) continue;
      } catch (error) {
        const { message } = storageError(error);
        if (message !== lastFailure) warn(`Background work (${kind}) is interrupted, and will go on. ${message}`);
        lastFailure = message;
      }
      await Promise.race([rung, pause(interval, undefined, { signal: stopping.signal }).catch(() => undefined)]);
    }
  }

  const ended = Promise.all(runKinds.map(dispatch)).then(() => queue.close());
  return {
    async stop() {
      stopping.abort();
      const deadline = setTimeout(() => board.closing.abort(), gracePeriod);
      await ended.finally(() => clearTimeout(deadline));
    },
  };
}

async function openQueue(database: Database, warn: Options['warn']): Promise<Queue> {
  if (database.dialect === 'sqlite') return inProcessQueue();
  const { postgresQueue } = await import('./postgres-queue.ts');
  const reason = (error: unknown): string => storageError(error).message;
  try {
    return await postgresQueue(database, (error) => warn(`The queue's upkeep failed: ${reason(error)}`));
  } catch (error) {
    warn(`pg-boss cannot start, so this process takes background work straight from the table: ${reason(error)}`);
    return inProcessQueue();
  }
}
