import { existsSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { NewWorkspace } from '../../profiles/databases.ts';
import { describeTarget } from '../../profiles/target.ts';
import { isPostgresUrl } from '../../service/db/location.ts';
import { createWorkspace, type WorkspacePlan } from '../../service/workspace/create.ts';
import type { Context } from '../kit/command.ts';

export async function makeWorkspace(
  place: NewWorkspace,
  plan: WorkspacePlan,
  { print, globals }: Context,
): Promise<void> {
  const { dryRun } = globals;
  print.target(describeTarget(place));
  // Even a transaction that is rolled back needs a file, and a dry run must not leave one.
  const elsewhere = dryRun && !isPostgresUrl(place.location) && !existsSync(place.location);
  const scratch = elsewhere ? mkdtempSync(join(tmpdir(), 'planner-')) : undefined;
  try {
    const location = scratch ? join(scratch, 'dry-run.sqlite') : place.location;
    await print.progress('Making the workspace', () => createWorkspace(location, { ...plan, dryRun }));
  } finally {
    if (scratch) rmSync(scratch, { recursive: true, force: true });
  }
}
