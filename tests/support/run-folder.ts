import { accessSync, constants, mkdtempSync, rmSync, statfsSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const memory = '/dev/shm';
const roomNeeded = 2 ** 30;

/** A container's is often small, and runs no programs. */
function suits(place) {
  const trial = join(place, `planner-trial-${process.pid}`);
  try {
    writeFileSync(trial, '', { mode: 0o700 });
    accessSync(trial, constants.X_OK);
    const { bavail, bsize } = statfsSync(place);
    return bavail * bsize > roomNeeded;
  } catch {
    return false;
  } finally {
    rmSync(trial, { force: true });
  }
}

/** For all temporary files of a run. In memory where that can be, as every commit of SQLite waits for the disk. */
export function makeRunFolder() {
  return mkdtempSync(join(suits(memory) ? memory : tmpdir(), 'planner-'));
}
