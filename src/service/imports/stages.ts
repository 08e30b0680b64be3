import type { ImportReport } from '../../api/routes/imports.ts';
import { PlannerError } from '../../domain/errors.ts';
import { emptyAccount } from '../../domain/imports/file-account.ts';
import type { ImportKind } from '../../domain/imports/kinds.ts';
import { noCounts } from '../../domain/imports/report.ts';
import { type Failure, interruption } from '../../domain/imports/verdict.ts';
import type { Writer } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { fromJson, inBatches } from '../db/values.ts';
import type { EditContext } from '../records/kind.ts';
import type { Marks } from './history.ts';
import { type Outcome, summaryOf } from './reports.ts';

const linesInPart = 1000;

/** The row of an import whose files are yet to be read. */
export async function acceptImport(
  kind: ImportKind,
  fileNames: string[],
  context: Pick<EditContext, 'caller' | 'now'> & { db: Writer },
): Promise<number> {
  const { db: tx, caller, now } = context;
  const files = fileNames.map((name) => emptyAccount('', { name, sheet: '' }, 0));
  const summary = JSON.stringify({ ...noCounts, failure: null, files });
  const values = { kind, status: 'running', at: now.toISOString(), username: caller.username, summary } as const;
  return (await tx.insertInto('imports').values(values).returning('id').executeTakeFirstOrThrow()).id;
}

/**
 * Takes up an accepted import, unless it has been given up. The row then stays locked, so that it no longer can be.
 * It counts as refused until `storeReport` says otherwise.
 */
export async function openImport(id: number, { db: tx, now }: EditContext): Promise<Row<'imports'>> {
  const opened = await tx
    .updateTable('imports')
    .set({ status: 'refused', at: now.toISOString() })
    .where('id', '=', id)
    .where('status', '=', 'running')
    .returningAll()
    .executeTakeFirst();
  if (opened) return opened;
  throw new PlannerError(interruption.code, interruption.message, interruption);
}

/** Ends an import that is still running. One that was committed a moment before its service died stays committed. */
export async function abandonImport(
  tx: Writer,
  id: number,
  status: 'failed' | 'interrupted',
  failure: Failure,
): Promise<void> {
  const { summary } = await tx.selectFrom('imports').select('summary').where('id', '=', id).executeTakeFirstOrThrow();
  await tx
    .updateTable('imports')
    .set({ status, summary: JSON.stringify({ ...fromJson<object>(summary), failure }) })
    .where('id', '=', id)
    .where('status', '=', 'running')
    .execute();
}

/** Only an import that is committed has marks. */
export async function storeReport(
  tx: Writer,
  id: number,
  { rows, bulkTable, ...summary }: Outcome,
  marks?: Marks,
): Promise<ImportReport> {
  for (const part of inBatches(rows, linesInPart)) {
    await tx
      .insertInto('importLines')
      .values({ importId: id, lines: JSON.stringify(part) })
      .execute();
  }
  const committed = marks && ({ status: 'committed', marks: JSON.stringify(marks), bulkTable } as const);
  const stored = await tx
    .updateTable('imports')
    .set({ summary: JSON.stringify(summary), ...committed })
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
  return { ...summaryOf(stored), rows };
}
