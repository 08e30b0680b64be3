import { setTimeout as pause } from 'node:timers/promises';
import type { Database } from '../db/database.ts';
import { storageError } from '../db/errors.ts';
import { fireDue } from './fire.ts';

const interval = 5000;

/** Fires due schedules until `signal` is aborted. A trouble that lasts is told once. */
export async function keepSchedules(
  database: Database,
  warn: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  let told: string[] = [];
  while (!signal.aborted) {
    const troubles = await fireDue(database, new Date()).catch((error: unknown) => [
      `Schedules are interrupted, and will go on. ${storageError(error).message}`,
    ]);
    for (const trouble of troubles) if (!told.includes(trouble)) warn(trouble);
    told = troubles;
    await pause(interval, undefined, { signal }).catch(() => undefined);
  }
}
