import type { ImportReport } from '../../api/routes/imports.ts';
import { type ImportKind, type SourcesOf, sourcesOf } from '../../domain/imports/kinds.ts';
import { Ledger } from '../../domain/imports/ledger.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import type { RowsOf } from '../../domain/imports/source.ts';
import { failureOf } from '../../domain/imports/verdict.ts';
import { takeLock } from '../db/lock.ts';
import type { WriteContext } from '../handlers.ts';
import { assignFiles } from './assign-files.ts';
import type { Importer } from './importer.ts';
import { type ReadFile, readRows } from './read-rows.ts';

/** Thrown to roll the transaction back. */
class Refusal {
  constructor(readonly report: ImportReport) {}
}

/** Reads the files, and only then takes the lock to compare and write in one transaction. */
export async function runImport<Kind extends ImportKind, Item extends object>(
  { kind, fieldColumns, compare }: Importer<Kind, Item>,
  options: ImportOptions,
  { files: uploads, write, dialect, dryRun, now, caller }: WriteContext,
): Promise<ImportReport> {
  const sources = sourcesOf(kind);
  const files: ReadFile[] = [];
  for (const file of await assignFiles(uploads, sources, options)) files.push(await readRows(file, options));
  // Each file was read by the columns of its source, which the types cannot follow through the keys.
  const rows = Object.fromEntries(
    Object.keys(sources).map((key) => [key, files.find((file) => file.key === key)?.rows ?? []]),
  ) as RowsOf<SourcesOf<Kind>>;

  try {
    return await write(async (tx) => {
      await takeLock(tx, dialect, 'masterData');
      const ledger = new Ledger(fieldColumns);
      const comparison = await compare(rows, tx, now);
      for await (const decisions of comparison.decisions) {
        const changes = decisions.flatMap((decision) => ledger.enter(decision) ?? []);
        const doomed = ledger.counts.rejected > 0 && !options.skipInvalid;
        if (changes.length > 0 && !doomed) await comparison.write(changes);
      }

      const findings = ledger.close(files);
      const extent = { stored: comparison.stored, harmed: ledger.harmed, recognised: ledger.recognised };
      const failure = failureOf(kind, findings, extent, options) ?? null;
      const report = { id: null, kind, committed: false, failure, ...findings };
      if (failure?.code === 'invalid') throw new Refusal(report);
      if (dryRun) return report;

      const committed = { ...report, committed: true };
      const { id } = await tx
        .insertInto('imports')
        .values({ kind, at: now.toISOString(), username: caller.username, report: JSON.stringify(committed) })
        .returning('id')
        .executeTakeFirstOrThrow();
      return { ...committed, id };
    });
  } catch (thrown) {
    if (thrown instanceof Refusal) return thrown.report;
    throw thrown;
  }
}
