import type { Notify } from '../../api/notices.ts';
import { moveInterruption } from '../../domain/archives/archive.ts';
import { type Failure, interruption } from '../../domain/imports/verdict.ts';
import type { Database } from '../db/database.ts';

interface ThreadTask {
  /** The input and the result must be plain data, since they are copied between threads. */
  load(): Promise<(input: never, database: Database, notify: Notify) => Promise<unknown>>;
  stopped: Failure;
  outOfMemory: Failure;
}

/** The work that would hold up a service or a screen, and so is left to a thread. */
export const threadTasks = {
  import: {
    load: async () => (await import('../imports/served/carry-out.ts')).carryOutInThread,
    stopped: interruption,
    outOfMemory: {
      code: 'failed',
      message: 'The import ran out of memory, so nothing was written.',
      hint: 'Import the rows in several smaller files.',
    },
  },
  archive: {
    load: async () => (await import('../archives/thread.ts')).moveWithinThread,
    stopped: moveInterruption,
    outOfMemory: {
      code: 'failed',
      message: 'Moving the orders ran out of memory, so none was moved.',
      hint: 'Move fewer orders at a time.',
    },
  },
} satisfies Record<string, ThreadTask>;

export type TaskName = keyof typeof threadTasks;
export type WorkOf<Name extends TaskName> = Awaited<ReturnType<(typeof threadTasks)[Name]['load']>>;
