import { type MessagePort, parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import type { Notify } from '../../api/notices.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { Database } from '../db/database.ts';
import { storageError } from '../db/errors.ts';
import { openWorkspace } from '../workspace/open.ts';
import type { ThreadData, ThreadMessage } from './start.ts';
import { threadTasks } from './tasks.ts';

export async function threadMain(): Promise<void> {
  const port = parentPort as MessagePort;
  const { name, input }: ThreadData = workerData;
  const { load, stopped } = threadTasks[name];
  const send = (message: ThreadMessage): void => port.postMessage(message);
  const notify: Notify = (notice) => {
    const mustStop = notice.kind === 'progress' && receiveMessageOnPort(port);
    if (mustStop) throw new PlannerError(stopped.code, stopped.message, stopped);
    send(notice);
  };
  let database: Database | undefined;
  try {
    const work = await load();
    database = await openWorkspace(input.location);
    send({ kind: 'done', result: await work(input as never, database, notify) });
  } catch (error) {
    send({ kind: 'failed', error: storageError(error).toJSON() });
  } finally {
    await database?.close();
  }
}
