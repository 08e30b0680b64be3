import { setTimeout as pause } from 'node:timers/promises';
import type { ImportReport } from '../../../api/routes/imports.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { type ImportKind, sourcesOf } from '../../../domain/imports/kinds.ts';
import type { ImportOptions } from '../../../domain/imports/options.ts';
import type { WriteContext } from '../../handlers.ts';
import type { RunBoard } from '../../runs/board.ts';
import { enqueueRun } from '../../runs/enqueue.ts';
import { lastNotice } from '../../runs/notices.ts';
import { inThread } from '../../threads/start.ts';
import { assignFiles } from '../assign-files.ts';
import { readReport } from '../reports.ts';
import { acceptImport } from '../stages.ts';
import { storeFiles } from './file-store.ts';

const longestPause = 250;
const quietWait = 2000;

/** An import that is done within its request, but in a thread. */
export async function importAside(
  kind: ImportKind,
  options: ImportOptions,
  { location, caller: { username }, files, now, dryRun, notify }: WriteContext,
  signal: AbortSignal,
): Promise<ImportReport> {
  return (await inThread(
    'import',
    { location, kind, options, username, files, now, dryRun },
    notify,
    signal,
  )) as ImportReport;
}

/** An import on a service: stored with its files, left to the dispatcher, and followed to its end. */
export async function submitImport(
  kind: ImportKind,
  options: ImportOptions,
  context: WriteContext,
  board: RunBoard,
): Promise<ImportReport> {
  const { files, now, notify } = context;
  const { username } = context.caller;
  // A wrong name is refused at once. Knowing a file by its columns means reading it, which is the thread's work.
  if (!options.anyName || files.length === 0) await assignFiles(files, sourcesOf(kind), options);
  if (context.dryRun) return importAside(kind, options, context, board.closing.signal);

  const fileNames = files.map(({ name }) => name);
  const id = await context.write(async (tx) => {
    const importId = await acceptImport(kind, fileNames, { ...context, db: tx });
    await storeFiles(tx, importId, files);
    const runId = await enqueueRun(tx, 'import', { importId, kind, options, username, fileNames }, now);
    await tx.updateTable('imports').set({ runId }).where('id', '=', importId).execute();
    return importId;
  });
  board.ring('import');
  notify?.({ kind: 'accepted', id });
  await untilEnded(id, context, board);
  return readReport(id, context);
}

async function untilEnded(id: number, { db, notify }: WriteContext, board: RunBoard): Promise<void> {
  const standing = db
    .selectFrom('imports')
    .innerJoin('runs', 'runs.id', 'runId')
    .select(['status', 'runs.id as runId', 'state'])
    .where('imports.id', '=', id);
  const began = Date.now();
  for (let rest = 20; ; rest = Math.min(rest * 1.5, longestPause)) {
    await pause(rest);
    if (board.closing.signal.aborted) {
      throw new PlannerError('unreachable', `The service stopped while it held import ${id}.`, {
        hint: `When it is back, "planner imports report ${id}" tells how the import ended.`,
      });
    }
    const { status, runId, state } = await standing.executeTakeFirstOrThrow();
    if (status !== 'running') return;
    const notice = await lastNotice(db, board, runId);
    if (notice) notify?.(notice);
    else if (state === 'waiting' && Date.now() - began > quietWait) notify?.({ kind: 'waiting' });
  }
}
