import { Worker } from 'node:worker_threads';
import type { Notice, Notify } from '../../../api/notices.ts';
import type { Upload } from '../../../api/route.ts';
import type { ImportReport } from '../../../api/routes/imports.ts';
import { type ErrorBody, PlannerError, systemCode } from '../../../domain/errors.ts';
import type { ImportKind } from '../../../domain/imports/kinds.ts';
import type { ImportOptions } from '../../../domain/imports/options.ts';
import type { ArchiveTask } from '../../archives/thread.ts';
import { threadArgument } from './thread-argument.ts';

export interface ImportTask {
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

export type ThreadTask = ImportTask | ArchiveTask;

/** An accepted import sends no report: whoever follows it reads the stored one. */
type Ending = { kind: 'done'; result?: unknown } | { kind: 'failed'; error: ErrorBody };
export type ThreadMessage = Notice | Ending;

/** Runs an import in a thread with connections of its own, so that the service goes on answering. */
export function importInThread(
  task: ImportTask,
  notify: Notify | undefined,
  signal: AbortSignal,
): Promise<ImportReport | undefined> {
  return inThread(task, notify, signal) as Promise<ImportReport | undefined>;
}

export async function inThread(task: ThreadTask, notify: Notify | undefined, signal: AbortSignal): Promise<unknown> {
  // In the bundle, this is the URL of main.js.
  const url = import.meta.url;
  const entry = new URL(url.endsWith('.ts') ? '../../../../scripts/source-thread.js' : url, url);
  const thread = new Worker(entry, { workerData: task, argv: [threadArgument] });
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
    thread.on('error', (error) => reject(systemCode(error) === 'ERR_WORKER_OUT_OF_MEMORY' ? outOfMemory() : error));
    thread.on('exit', () => (last ? resolve(last) : reject(new Error("The import's thread ended without a word"))));
  }).finally(() => signal.removeEventListener('abort', stop));
  if (ending.kind === 'done') return ending.result;
  throw new PlannerError(ending.error.code, ending.error.message, ending.error);
}

function outOfMemory(): PlannerError {
  return new PlannerError('failed', 'The import ran out of memory, so nothing was written.', {
    hint: 'Import the rows in several smaller files.',
  });
}
