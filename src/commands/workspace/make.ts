import { randomUUID } from 'node:crypto';
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { isPostgresUrl } from '../../domain/database-location.ts';
import { PlannerError, systemCode } from '../../domain/errors.ts';
import type { NewWorkspace } from '../../profiles/databases.ts';
import { locked } from '../../profiles/lock.ts';
import { describeTarget } from '../../profiles/target.ts';
import { createWorkspace, type WorkspacePlan } from '../../service/workspace/create.ts';
import type { Context } from '../kit/command.ts';

export async function makeWorkspace(
  place: NewWorkspace,
  plan: WorkspacePlan,
  { print, globals, io }: Context,
): Promise<void> {
  const { dryRun, as } = globals;
  if (as) throw new PlannerError('usage', 'A new workspace has no users yet, so it takes no --as.');
  print.target(describeTarget(place));
  const create = isPostgresUrl(place.location) || existsSync(place.location) ? createWorkspace : createAside;
  await print.progress('Making the workspace', () => create(place.location, { ...plan, dryRun }));
  if (io.env.PLANNER_URL) print.warn('PLANNER_URL is set, so other commands go there unless you give --profile.');
}

/** Even a transaction that is rolled back needs a file. So a new one is made aside, and gets its name when whole. */
async function createAside(location: string, plan: WorkspacePlan): Promise<void> {
  const partial = join(plan.dryRun ? tmpdir() : madeFolder(dirname(location)), `.planner-${randomUUID()}.partial`);
  const discard = (): void => removeDatabase(partial);
  process.once('exit', discard);
  try {
    await createWorkspace(partial, plan, { isAside: true });
    if (plan.dryRun) return;
    await locked(`${location}.lock`, () => {
      if (existsSync(location)) return;
      // The log of a database that was deleted would be played into this one.
      removeDatabase(location);
      renameSync(partial, location);
    });
    // Another process was first, and its workspace is now met like any that was already there.
    if (existsSync(partial)) await createWorkspace(location, plan);
  } finally {
    process.off('exit', discard);
    discard();
  }
}

function madeFolder(path: string): string {
  try {
    mkdirSync(path, { recursive: true, mode: 0o700 });
    return path;
  } catch (error) {
    throw new PlannerError('failed', `Cannot make the folder ${path}: ${systemCode(error)}.`, {
      hint: 'Set PLANNER_HOME to a folder that you can write.',
      cause: error,
    });
  }
}

function removeDatabase(path: string): void {
  const files = ['', '-wal', '-shm', '-journal'].map((ending) => path + ending);
  for (const file of files.filter(existsSync)) rmSync(file, { force: true });
}
