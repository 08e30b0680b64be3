import { lstat, mkdtemp, readdir, rm } from 'node:fs/promises';
import { hostname, tmpdir } from 'node:os';
import { join } from 'node:path';
import { systemCode } from '../domain/errors.ts';

// Containers may share a temporary folder, and do not see each other's processes.
const prefix = (): string => `planner-work-${hostname().replace(/\W/g, '_').slice(0, 64)}-`;

/** A temporary folder, which its maker removes. Its name tells whose it is, in case that process is killed. */
export function makeWorkFolder(): Promise<string> {
  return mkdtemp(join(tmpdir(), `${prefix()}${process.pid}-`));
}

/** Removes the folders of processes that have ended, and answers how many. It never fails. */
export async function sweepWorkFolders(): Promise<number> {
  let removed = 0;
  for (const name of await readdir(tmpdir()).catch(() => [])) {
    if (!name.startsWith(prefix())) continue;
    const folder = join(tmpdir(), name);
    try {
      if (await isInUse(folder, Number.parseInt(name.slice(prefix().length), 10))) continue;
      await rm(folder, { recursive: true });
      removed++;
    } catch {
      // Another user's, or another instance was quicker.
    }
  }
  return removed;
}

async function isInUse(folder: string, pid: number): Promise<boolean> {
  // In a container, each start has the same id.
  if (pid === process.pid) return (await lstat(folder)).mtimeMs >= performance.timeOrigin;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return systemCode(error) !== 'ESRCH';
  }
}
