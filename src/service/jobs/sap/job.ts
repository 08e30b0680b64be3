import { rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { Problem } from '../../../domain/fields.ts';
import { inboxOf } from '../../../domain/jobs/connections.ts';
import { fileError } from '../../../files/file-errors.ts';
import { Setback } from '../../runs/setback.ts';
import { loadSettings } from '../../settings/store.ts';
import { makeWorkFolder, sweepWorkFolders } from '../../work-folders.ts';
import type { Result, Task } from '../task.ts';
import { applyExtracts } from './apply.ts';
import { collectExtracts } from './collect.ts';
import { withInbox } from './inbox.ts';

export async function runSapJob(task: Task): Promise<Result> {
  const settings = await loadSettings(task.store.read);
  const inbox = inboxOf(settings);
  if (inbox instanceof Problem) throw new Setback(inbox.message, 'lasting');
  await sweepWorkFolders();
  const folder = await makeWorkFolder().catch((error: unknown) => Promise.reject(fileError(error, 'write', tmpdir())));
  try {
    const files = await withInbox(inbox, task.signal, (open) => collectExtracts(open, folder, settings, task));
    return files.fresh.length > 0 ? await applyExtracts(files, task) : { summary: 'Nothing is new in the inbox.' };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
