import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import type { Notify } from '../../../api/notices.ts';
import { moveInterruption } from '../../../domain/archives/archive.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { interruption } from '../../../domain/imports/verdict.ts';
import type { Database } from '../../db/database.ts';
import { storageError } from '../../db/errors.ts';
import { openWorkspace } from '../../workspace/open.ts';
import { carryOut } from './carry-out.ts';
import type { ThreadMessage, ThreadTask } from './thread.ts';

export async function threadMain(): Promise<void> {
  const port = parentPort as MessagePort;
  const task: ThreadTask = workerData;
  const stopped = 'move' in task ? moveInterruption : interruption;
  const send = (message: ThreadMessage): void => port.postMessage(message);
  const notify: Notify = (notice) => {
    const mustStop = notice.kind === 'progress' && receiveMessageOnPort(port);
    if (mustStop) throw new PlannerError(stopped.code, stopped.message, stopped);
    send(notice);
  };
  let database: Database | undefined;
  try {
    database = await openWorkspace(task.location);
    if ('move' in task) {
      const { moveWithinThread } = await import('../../archives/thread.ts');
      return send({ kind: 'done', result: await moveWithinThread(task, database, notify) });
    }
    const report = await carryOut(task, database, notify);
    send({ kind: 'done', result: task.importId ? undefined : report });
  } catch (error) {
    send({ kind: 'failed', error: storageError(error).toJSON() });
  } finally {
    await database?.close();
  }
}
