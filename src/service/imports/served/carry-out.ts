import type { Notify } from '../../../api/notices.ts';
import type { ImportReport } from '../../../api/routes/imports.ts';
import { scopeOf } from '../../../domain/access/scope.ts';
import { identify } from '../../auth/identify.ts';
import { rolledBack, telling } from '../../db/writes.ts';
import type { Store } from '../../runs/claim.ts';
import { importers } from '../kinds/index.ts';
import { applyImport, readFiles, requireImportRight } from '../pipeline.ts';
import type { ImportTask } from './thread.ts';

export async function carryOut(task: ImportTask, database: Store, notify?: Notify): Promise<ImportReport> {
  const { kind, options, files, now, importId, dryRun = false } = task;
  const { read: db, dialect, snapshot } = database;
  // The user may have been disabled, or lost the right, while the import waited for its turn.
  const identity = await identify(db, { kind: 'owner', as: task.username }, now);
  requireImportRight(identity.caller, kind);
  const real = telling(database, notify);
  const write = dryRun ? rolledBack({ write: real }) : real;
  const context = { db, dialect, snapshot, now, ...identity, scope: scopeOf(identity.caller), write, dryRun, notify };
  return applyImport(importers[kind], await readFiles(kind, files, options, notify), options, context, importId);
}
