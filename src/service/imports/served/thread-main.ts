import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import type { Notify } from '../../../api/notices.ts';
import type { ImportReport } from '../../../api/routes/imports.ts';
import { scopeOf } from '../../../domain/access/scope.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { interruption } from '../../../domain/imports/verdict.ts';
import { identify } from '../../auth/identify.ts';
import type { Database } from '../../db/database.ts';
import { storageError } from '../../db/errors.ts';
import { rolledBack, telling } from '../../db/writes.ts';
import { openWorkspace } from '../../workspace/open.ts';
import { importers } from '../kinds/index.ts';
import { applyImport, readFiles, requireImportRight } from '../pipeline.ts';
import type { ImportTask, ThreadMessage } from './thread.ts';

export async function threadMain(): Promise<void> {
  const port = parentPort as MessagePort;
  const task: ImportTask = workerData;
  const send = (message: ThreadMessage): void => port.postMessage(message);
  const notify: Notify = (notice) => {
    const mustStop = notice.kind === 'progress' && receiveMessageOnPort(port);
    if (mustStop) throw new PlannerError(interruption.code, interruption.message, interruption);
    send(notice);
  };
  let database: Database | undefined;
  try {
    database = await openWorkspace(task.location);
    const report = await carryOut(task, database, notify);
    send({ kind: 'done', report: task.importId ? undefined : report });
  } catch (error) {
    send({ kind: 'failed', error: storageError(error).toJSON() });
  } finally {
    await database?.close();
  }
}

async function carryOut(task: ImportTask, database: Database, notify: Notify): Promise<ImportReport> {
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
