import { Worker } from 'node:worker_threads';
import type { Notice, Notify } from '../../api/notices.ts';
import { type ErrorBody, PlannerError, systemCode } from '../../domain/errors.ts';
import { threadArgument } from './argument.ts';
import { type TaskName, threadTasks, type WorkOf } from './tasks.ts';

export interface ThreadData {
  name: TaskName;
  input: { location: string };
}

type Ending = { kind: 'done'; result: unknown } | { kind: 'failed'; error: Omit<ErrorBody, 'errors'> };
export type ThreadMessage = Notice | Ending;

/** Does a task in a thread with connections of its own. After `signal`, it stops when it next tells its progress. */
export async function inThread<Name extends TaskName>(
  name: Name,
  input: Parameters<WorkOf<Name>>[0],
  notify: Notify | undefined,
  signal: AbortSignal,
): Promise<Awaited<ReturnType<WorkOf<Name>>>> {
  // In the bundle, this is the URL of main.js. A thread cannot run TypeScript, so the source uses the build's too.
  const url = import.meta.url;
  const entry = new URL(url.endsWith('.ts') ? '../../../dist/main.js' : url, url);
  const thread = new Worker(entry, { workerData: { name, input } satisfies ThreadData, argv: [threadArgument] });
  // Not `terminate`: SQLite's driver can abort the whole process when it is cut off in a call.
  const stop = (): void => thread.postMessage('stop');
  signal.addEventListener('abort', stop);
  if (signal.aborted) stop();

  const ending = await new Promise<Ending>((resolve, reject) => {
    let last: Ending | undefined;
    thread.on('message', (message: ThreadMessage) => {
      if (message.kind === 'done' || message.kind === 'failed') last = message;
      else notify?.(message);
    });
    thread.on('error', (error) => {
      if (systemCode(error) !== 'ERR_WORKER_OUT_OF_MEMORY') reject(error);
      else resolve({ kind: 'failed', error: threadTasks[name].outOfMemory });
    });
    thread.on('exit', () => (last ? resolve(last) : reject(new Error(`The ${name}'s thread ended without a word`))));
  }).finally(() => signal.removeEventListener('abort', stop));
  if (ending.kind === 'done') return ending.result as Awaited<ReturnType<WorkOf<Name>>>;
  throw new PlannerError(ending.error.code, ending.error.message, ending.error);
}
