import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { isPostgresUrl } from '../../domain/database-location.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { NewWorkspace } from '../../profiles/databases.ts';
import { locked } from '../../profiles/lock.ts';
import { describeTarget } from '../../profiles/target.ts';
import { aside, putInPlace } from '../../service/workspace/aside.ts';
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
function createAside(location: string, plan: WorkspacePlan): Promise<void> {
  return aside(plan.dryRun ? tmpdir() : dirname(location), async (partial) => {
    await createWorkspace(partial, plan, { isAside: true });
    if (plan.dryRun) return;
    await locked(`${location}.lock`, () => {
      if (!existsSync(location)) putInPlace(partial, location);
    });
    // Another process was first, and its workspace is now met like any that was already there.
    if (existsSync(partial)) await createWorkspace(location, plan);
  });
}
