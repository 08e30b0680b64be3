import type { Notify } from '../../api/notices.ts';
import type { Upload } from '../../api/route.ts';
import type { ImportReport } from '../../api/routes/imports.ts';
import { requireRight } from '../../domain/access/rights.ts';
import type { Caller } from '../../domain/access/scope.ts';
import { PlannerError } from '../../domain/errors.ts';
import { describedKind, type ImportKind, sourcesOf } from '../../domain/imports/kinds.ts';
import { Ledger } from '../../domain/imports/ledger.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import { rejectionErrors, wasRead } from '../../domain/imports/report.ts';
import { failureOf } from '../../domain/imports/verdict.ts';
import { tentatively } from '../db/savepoint.ts';
import type { ReadContext, WriteContext } from '../handlers.ts';
import { beginStep } from '../progress.ts';
import { editing } from '../records/handlers.ts';
import type { EditContext } from '../records/kind.ts';
import { assignFiles } from './assign-files.ts';
import { lastIds, recordUpdates, signHistory } from './history.ts';
import type { Importer } from './importer.ts';
import { journalled } from './journal/record.ts';
import { loadImporter } from './kinds/index.ts';
import { mailReport } from './mail.ts';
import { type ReadFile, readRows, rowsBySource } from './read-rows.ts';
import { dryRunReport, type Outcome } from './reports.ts';
import { acceptImport, openImport, storeReport } from './stages.ts';

const mostErrors = 100;

type ImportContext = ReadContext & Pick<WriteContext, 'write' | 'dryRun' | 'notify'>;

export function requireImportRight({ role }: Caller, kind: ImportKind): void {
  const { right, noun } = describedKind(kind);
  requireRight(role, right, `import ${noun[1]}`);
}

/** A whole import. Its refusal is thrown, with the report. */
export async function runImport(
  kind: ImportKind,
  options: ImportOptions,
  context: WriteContext,
): Promise<ImportReport> {
  requireImportRight(context.caller, kind);
  const report = await importSomewhere(kind, options, context);
  if (!report.failure || report.failure.code === 'partial') return report;
  const { code, message, hint } = report.failure;
  if (!wasRead(report.status)) throw new PlannerError(code, message, { hint: hint || undefined });
  throw new PlannerError(code, message, { hint, errors: rejectionErrors(report.rows, mostErrors), report });
}

/** A service or a UI leaves the work to a thread. */
async function importSomewhere(kind: ImportKind, options: ImportOptions, context: WriteContext): Promise<ImportReport> {
  const { files, board, threadsUntil } = context;
  if (board) return (await import('./served/submit.ts')).submitImport(kind, options, context, board);
  if (threadsUntil) return (await import('./served/submit.ts')).importAside(kind, options, context, threadsUntil);
  return importHere(kind, files, options, context);
}

export async function importHere(
  kind: ImportKind,
  uploads: Upload[],
  options: ImportOptions,
  context: ImportContext,
  acceptedAs?: number,
): Promise<ImportReport> {
  const files = await readFiles(kind, uploads, options, context.notify);
  return applyImport(await loadImporter[kind](), files, options, context, acceptedAs);
}

/** The first phase: finds each header, and types and checks each cell. It needs no database. */
export async function readFiles(
  kind: ImportKind,
  uploads: Upload[],
  options: ImportOptions,
  notify?: Notify,
): Promise<ReadFile[]> {
  const files: ReadFile[] = [];
  for (const file of await assignFiles(uploads, sourcesOf(kind), options)) {
    files.push(await readRows(file, options, beginStep(`Reading ${file.file.name}`, notify)));
  }
  return files;
}

/**
 * The second phase, under the write lock: one transaction. Of a refused import it keeps only the report.
 * `acceptedAs` is the id that a service has already given it.
 */
export function applyImport<Kind extends ImportKind, Item extends object, Options extends ImportOptions>(
  importer: Importer<Kind, Item, Options>,
  files: ReadFile[],
  options: Options,
  context: ImportContext,
  acceptedAs?: number,
): Promise<ImportReport> {
  return editing(context, async (within) => {
    const { db: tx, dialect } = within;
    const work = () => compareAndWrite(importer, files, options, within, context.notify);
    if (context.dryRun) return dryRunReport(importer.kind, await work(), within);

    const stored = await openImport(acceptedAs ?? (await acceptImport(importer.kind, [], within)), within);
    const before = await lastIds(tx);
    const outcome = await tentatively(tx, () => journalled(tx, dialect, stored.id, work), isWritten);
    if (!isWritten(outcome)) return storeReport(tx, stored.id, outcome);

    const marks = { before, after: await lastIds(tx) };
    await signHistory(tx, stored, marks);
    const report = await storeReport(tx, stored.id, outcome, marks);
    await mailReport(report, within);
    return report;
  });
}

const isWritten = ({ failure }: Outcome): boolean => failure?.code !== 'invalid';

async function compareAndWrite<Kind extends ImportKind, Item extends object, Options extends ImportOptions>(
  { kind, fieldColumns, compare }: Importer<Kind, Item, Options>,
  files: ReadFile[],
  options: Options,
  context: EditContext,
  notify: Notify | undefined,
): Promise<Outcome> {
  const advance = beginStep('Comparing and writing', notify);
  const total = files.reduce((sum, { rows }) => sum + rows.length, 0);
  const ledger = new Ledger(files, fieldColumns);
  const { rows, keyed } = rowsBySource(kind, files);
  const { stored, decisions, bulk, totals } = await compare(rows, context, options, keyed);
  for await (const batch of decisions) {
    const changes = batch.flatMap((decision) => ledger.enter(decision) ?? []);
    advance(ledger.settled, total);
    const doomed = ledger.counts.rejected > 0 && !options.skipInvalid;
    if (!bulk || changes.length === 0 || doomed) continue;
    await bulk.write(changes);
    await recordUpdates(context, bulk.table, changes);
  }

  advance(total, total);
  const findings = ledger.close();
  const failure = failureOf(kind, findings, { stored, harmed: ledger.harmed, recognised: ledger.recognised }, options);
  return { ...findings, totals, failure: failure ?? null, bulkTable: bulk?.table ?? null };
}
