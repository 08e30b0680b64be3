import type { Notify } from '../../../api/notices.ts';
import type { Upload } from '../../../api/route.ts';
import type { ImportReport } from '../../../api/routes/imports.ts';
import { scopeOf } from '../../../domain/access/scope.ts';
import type { ImportKind } from '../../../domain/imports/kinds.ts';
import type { ImportOptions } from '../../../domain/imports/options.ts';
import { identify } from '../../auth/identify.ts';
import { rolledBack, telling } from '../../db/writes.ts';
import type { Store } from '../../runs/claim.ts';
import { importHere, requireImportRight } from '../pipeline.ts';

interface ImportTask {
  location: string;
  kind: ImportKind;
  options: ImportOptions;
  username: string;
  files: Upload[];
  now: Date;
  dryRun?: boolean;
  /** The import that a service has accepted. */
  importId?: number;
}

export async function carryOut(task: ImportTask, database: Store, notify?: Notify): Promise<ImportReport> {
  const { kind, options, files, now, importId, dryRun = false } = task;
  const { read: db, dialect, snapshot } = database;
  // The user may have been disabled, or lost the right, while the import waited for its turn.
  const identity = await identify(db, { kind: 'owner', as: task.username }, now);
  requireImportRight(identity.caller, kind);
  const real = telling(database, notify);
  const write = dryRun ? rolledBack({ write: real }) : real;
  const context = { db, dialect, snapshot, now, ...identity, scope: scopeOf(identity.caller), write, dryRun, notify };
  return importHere(kind, files, options, context, importId);
}

/** An accepted import sends no report back: whoever follows it reads the stored one. */
export async function carryOutInThread(
  task: ImportTask,
  database: Store,
  notify: Notify,
): Promise<ImportReport | undefined> {
  const report = await carryOut(task, database, notify);
  return task.importId ? undefined : report;
}
