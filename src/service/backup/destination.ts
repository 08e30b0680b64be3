import { setTimeout as pause } from 'node:timers/promises';
import { PlannerError } from '../../domain/errors.ts';
import type { Dialect, Writer } from '../db/database.ts';

/** The database that a backup goes into. */
export interface Destination {
  /** Work in progress, in a service or a command, would go on with records that are no longer the same. */
  refuseIfOpen(): Promise<void>;
  /** Gives `load` an empty database, which takes the old one's place only when it is whole. */
  fill<Result>(
    load: (tx: Writer, dialect: Dialect) => Promise<Result>,
    options: { replaces: boolean; dryRun: boolean },
  ): Promise<Result>;
}

/** Gives a process that is just ending a moment to let go. */
export async function refuseWhile(isOpen: () => boolean | Promise<boolean>): Promise<void> {
  for (let tries = 0; await isOpen(); tries++) {
    if (tries < 5) await pause(50);
    else {
      throw new PlannerError('conflict', 'Another planner has the workspace open. Nothing was changed.', {
        errorCode: 'workspaceInUse',
        hint: 'Stop every "planner serve" and terminal UI on it, and try again. To only check a backup, give --verify.',
      });
    }
  }
}

export function filledMeanwhile(): PlannerError {
  return new PlannerError('conflict', 'Someone made a workspace there meanwhile. It was left as it is.', {
    hint: 'To replace it, run the command again.',
  });
}
