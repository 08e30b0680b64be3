import type { Upload } from '../../api/route.ts';
import type { ImportReport } from '../../api/routes/imports.ts';
import { requireRight } from '../../domain/access/rights.ts';
import { PlannerError } from '../../domain/errors.ts';
import { describedKind, type ImportKind, type SourcesOf, sourcesOf } from '../../domain/imports/kinds.ts';
import { Ledger } from '../../domain/imports/ledger.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import { rejectionErrors } from '../../domain/imports/report.ts';
import type { RowsOf } from '../../domain/imports/source.ts';
import { failureOf } from '../../domain/imports/verdict.ts';
import { tentatively } from '../db/savepoint.ts';
import type { WriteContext } from '../handlers.ts';
import { editing } from '../records/handlers.ts';
import type { EditContext } from '../records/kind.ts';
import { assignFiles } from './assign-files.ts';
import { lastIds, recordUpdates, signHistory } from './history.ts';
import type { Importer } from './importer.ts';
import { journalled } from './journal/record.ts';
import { mailReport } from './mail.ts';
import { type ReadFile, readRows } from './read-rows.ts';
import { dryRunReport, type Outcome, openImport, storeReport } from './reports.ts';

const mostErrors = 100;

/** A whole import within one request. */
export async function runImport<Kind extends ImportKind, Item extends object, Options extends ImportOptions>(
  importer: Importer<Kind, Item, Options>,
  options: Options,
  context: WriteContext,
): Promise<ImportReport> {
  const { right, noun } = describedKind(importer.kind);
  requireRight(context.caller.role, right, `import ${noun[1]}`);
  const files = await readFiles(importer.kind, context.files, options);
  const report = await applyImport(importer, files, options, context);
  if (report.failure?.code !== 'invalid') return report;
  const { message, hint } = report.failure;
  throw new PlannerError('invalid', message, { hint, errors: rejectionErrors(report.rows, mostErrors), report });
}

/** The first phase: finds each header, and types and checks each cell. It needs no database. */
export async function readFiles(kind: ImportKind, uploads: Upload[], options: ImportOptions): Promise<ReadFile[]> {
  const files: ReadFile[] = [];
  for (const file of await assignFiles(uploads, sourcesOf(kind), options)) files.push(await readRows(file, options));
  return files;
}

/** The second phase, under the write lock: one transaction. Of a refused import it keeps only the report. */
export function applyImport<Kind extends ImportKind, Item extends object, Options extends ImportOptions>(
  importer: Importer<Kind, Item, Options>,
  files: ReadFile[],
  options: Options,
  context: WriteContext,
): Promise<ImportReport> {
  return editing(context, async (within) => {
    const { db: tx, dialect } = within;
    const work = () => compareAndWrite(importer, files, options, within);
    if (context.dryRun) return dryRunReport(importer.kind, await work(), within);

    const stored = await openImport(importer.kind, within);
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
): Promise<Outcome> {
  // Each file was read by the columns of its source, which the types cannot follow through the keys.
  const rows = Object.fromEntries(
    Object.keys(sourcesOf(kind)).map((key) => [key, files.find((file) => file.key === key)?.rows ?? []]),
  ) as RowsOf<SourcesOf<Kind>>;
  const ledger = new Ledger(fieldColumns);
  const { stored, decisions, bulk } = await compare(rows, context, options);
  for await (const batch of decisions) {
    const changes = batch.flatMap((decision) => ledger.enter(decision) ?? []);
    const doomed = ledger.counts.rejected > 0 && !options.skipInvalid;
    if (!bulk || changes.length === 0 || doomed) continue;
    await bulk.write(changes);
    await recordUpdates(context, bulk.table, changes);
  }

  const findings = ledger.close(files);
  const failure = failureOf(kind, findings, { stored, harmed: ledger.harmed, recognised: ledger.recognised }, options);
  return { ...findings, failure: failure ?? null, bulkTable: bulk?.table ?? null };
}
