import { rm } from 'node:fs/promises';
import { type Failure, interruption } from '../../../domain/imports/verdict.ts';
import { isUnexpected, storageError } from '../../db/errors.ts';
import type { Payloads } from '../../runs/enqueue.ts';
import type { Outcome, Worker } from '../../runs/worker.ts';
import { inThread } from '../../threads/start.ts';
import { makeWorkFolder } from '../../work-folders.ts';
import { abandonImport } from '../stages.ts';
import { dropFiles, fetchFiles } from './file-store.ts';

const unexpected: Failure = {
  code: 'failed',
  message: 'The import failed unexpectedly, so nothing was written.',
  hint: "The service's log has the cause.",
};

export const worker: Worker<Payloads['import']> = {
  // An import that was cut off is not repeated unasked: by then its file may be stale, or be what stopped the service.
  pauses: [],
  title: ({ importId }) => `Import ${importId}`,

  async work({ fileNames, ...task }, { db, location, now, notify, signal }) {
    let folder: string | undefined;
    try {
      folder = await makeWorkFolder();
      const files = await fetchFiles(db, task.importId, fileNames, folder);
      await inThread('import', { ...task, location, files, now }, notify, signal);
      return { end: 'done' };
    } catch (error) {
      return signal.aborted ? { end: 'failed', error: interruption.message } : failed(task.importId, error);
    } finally {
      if (folder) await rm(folder, { recursive: true, force: true });
    }
  },

  async cleanUp(tx, { importId }) {
    await abandonImport(tx, importId, 'interrupted', interruption);
    await dropFiles(tx, importId);
  },
};

function failed(importId: number, thrown: unknown): Outcome {
  const error = storageError(thrown);
  const { code, message, hint = '' } = error;
  const failure = isUnexpected(error) ? unexpected : { code, message, hint };
  const save: Outcome['save'] = (tx) => abandonImport(tx, importId, 'failed', failure);
  // A file that cannot be read is news for its sender, not for the service's log.
  return code === 'failed' || code === 'unreachable' ? { end: 'failed', error: message, save } : { end: 'done', save };
}
