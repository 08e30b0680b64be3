import type { Notify } from '../../api/notices.ts';
import { type Caller, scopeOf } from '../../domain/access/scope.ts';
import type { Database } from '../db/database.ts';
import { telling } from '../db/writes.ts';
import type { InputOfRoute, WriteContext } from '../handlers.ts';
import { inThread } from '../threads/start.ts';
import { createArchive } from './create.ts';
import type { MoveContext } from './move.ts';
import { restoreArchive } from './restore.ts';

const moves = { create: createArchive, restore: restoreArchive };
type Move = keyof typeof moves;
type Answer<Name extends Move> = Awaited<ReturnType<(typeof moves)[Name]>>;

interface ArchiveTask {
  location: string;
  move: Move;
  input: unknown;
  caller: Caller;
  now: Date;
}

const run = (move: Move, input: unknown, context: MoveContext): Promise<unknown> =>
  moves[move](input as never, context);

/** SQLite commits a large write in one step of seconds, so a process that has others to answer leaves it to a thread. */
export function moveOrders<Name extends Move>(
  move: Name,
  input: InputOfRoute<'archives', Name>,
  context: WriteContext,
): Promise<Answer<Name>> {
  const { location, caller, now, dialect, dryRun, notify, threadsUntil: signal } = context;
  const usesThread = signal && dialect === 'sqlite' && !dryRun;
  const answer = usesThread
    ? inThread('archive', { location, move, input, caller, now }, notify, signal)
    : run(move, input, context);
  return answer as Promise<Answer<Name>>;
}

export function moveWithinThread(
  { move, input, caller, now }: ArchiveTask,
  database: Database,
  notify: Notify,
): Promise<unknown> {
  const { read: db, dialect, snapshot } = database;
  const reading = { db, dialect, snapshot, now, caller, scope: scopeOf(caller), token: undefined };
  return run(move, input, { ...reading, write: telling(database, notify), dryRun: false, notify });
}
