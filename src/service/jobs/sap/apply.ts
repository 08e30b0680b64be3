import type { ImportSummary } from '../../../api/routes/imports.ts';
import type { Caller } from '../../../domain/access/scope.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { countsText } from '../../../domain/imports/report.ts';
import { counted } from '../../../domain/text.ts';
import { identify } from '../../auth/identify.ts';
import { findImport, summaryOf } from '../../imports/reports.ts';
import { acceptImport } from '../../imports/stages.ts';
import { Setback } from '../../runs/setback.ts';
import type { Result, Task } from '../task.ts';
import type { Collected } from './collect.ts';
import type { Copy } from './extracts.ts';

/** One import of customers, with the report, the guards and the undo of any other. */
export async function applyExtracts({ fresh, unchanged }: Collected, task: Task): Promise<Result> {
  const { id, failure, ...summary } = await importCopies(fresh, task);
  for (const { fileName, rows, skipped, rejected } of summary.files) {
    await task.log('info', `"${fileName}": ${counted(rows, 'row')}, ${skipped} skipped, ${rejected} rejected.`);
  }
  const report = id ? `See "planner imports report ${id}".` : '"planner imports customers --dry-run" lists the rows.';
  if (failure && failure.code !== 'partial') {
    const mend =
      summary.rejected > 0 && !task.options.skipInvalid ? '--skip-invalid writes the other rows.' : failure.hint;
    throw new Setback(`${failure.message} ${report} ${mend}`, 'lasting');
  }
  if (summary.created > 0 && unchanged.length > 0) {
    const names = unchanged.map(({ name }) => `"${name}"`).join(', ');
    const mend = 'If they have rows there, run "planner jobs run all --again".';
    await task.log('warning', `${names} came before the new customers. ${mend}`);
  }
  return {
    summary: `${id ? `Import ${id}` : 'Its import would give'}: ${countsText(summary)}.`,
    shortfall: failure ? `${failure.message} ${report}` : undefined,
  };
}

async function importCopies(copies: Copy[], task: Task): Promise<ImportSummary> {
  const { store, username, notify, signal } = task;
  const now = task.clock();
  const caller = await actingUser(task);
  let importId: number | undefined;
  await task.keep(async (tx) => {
    const names = copies.map(({ name }) => name);
    const id = await acceptImport('customers', names, { db: tx, caller, now });
    const rows = copies.map(({ source, sha256 }) => ({ importId: id, source, sha256 }));
    await tx.insertInto('jobFiles').values(rows).execute();
    importId = id;
    return { importId, filesTotal: copies.length };
  });

  const { again: _, ...options } = task.options;
  const work = {
    location: store.location,
    kind: 'customers',
    options: { ...options, partial: true },
    files: copies.map(({ name, path }) => ({ name, path })),
    username,
    now,
    dryRun: task.dryRun,
    importId,
  } as const;
  const report = task.usesThreads
    ? await (await import('../../threads/start.ts')).inThread('import', work, notify, signal)
    : await (await import('../../imports/served/carry-out.ts')).carryOut(work, store, notify);
  const summary = report ?? summaryOf(await findImport(store.read, importId as number, caller));
  if (summary.committed) await task.keep(async () => ({ filesDone: copies.length }));
  return summary;
}

async function actingUser({ store, username, clock }: Task): Promise<Caller> {
  try {
    return (await identify(store.read, { kind: 'owner', as: username }, clock())).caller;
  } catch (error) {
    if (!(error instanceof PlannerError && error.code === 'unauthenticated')) throw error;
    const mend = 'Start it, or set its schedule again, as another admin.';
    throw new Setback(`The job runs as ${username}, who is no longer an enabled user. ${mend}`, 'lasting');
  }
}
