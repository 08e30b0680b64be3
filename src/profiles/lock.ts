import { mkdirSync, rmSync, statSync } from 'node:fs';
import { setTimeout as pause } from 'node:timers/promises';
import { systemCode } from '../domain/errors.ts';

/** A lock is held for a few small writes, so one this old was left by a process that died. */
const staleAfter = 10_000;

/** Runs `work` in one process at a time. `lock` is the path of a folder that exists meanwhile. */
export async function locked(lock: string, work: () => void): Promise<void> {
  for (;;) {
    try {
      mkdirSync(lock);
      break;
    } catch (error) {
      if (systemCode(error) !== 'EEXIST') throw error;
      const age = Date.now() - (statSync(lock, { throwIfNoEntry: false })?.mtimeMs ?? Date.now());
      if (Math.abs(age) > staleAfter) rmSync(lock, { recursive: true, force: true });
      await pause(5 + 20 * Math.random());
    }
  }
  try {
    work();
  } finally {
    rmSync(lock, { recursive: true, force: true });
  }
}
