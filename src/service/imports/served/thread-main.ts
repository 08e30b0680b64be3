import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import type { Notify } from '../../../api/notices.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { interruption } from '../../../domain/imports/verdict.ts';
import type { Database } from '../../db/database.ts';
import { storageError } from '../../db/errors.ts';
import { openWorkspace } from '../../workspace/open.ts';
import { carryOut } from './carry-out.ts';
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
