import type { Page } from '../../api/paging.ts';
import type { ImportReport, ImportSummary } from '../../api/routes/imports.ts';
import { can } from '../../domain/access/rights.ts';
import { isoWithOffset } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { describedKind, type ImportKind } from '../../domain/imports/kinds.ts';
import type { Findings, ReportLine } from '../../domain/imports/report.ts';
import type { Failure } from '../../domain/imports/verdict.ts';
import { allOf, oneOf } from '../db/conditions.ts';
import type { Reader, Writer } from '../db/database.ts';
import { byNumber, readPage } from '../db/paging.ts';
import type { Row } from '../db/tables.ts';
import { fromJson, inBatches } from '../db/values.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import type { EditContext } from '../records/kind.ts';
import type { Marks } from './history.ts';

export interface Outcome extends Findings {
  failure: Failure | null;
  bulkTable: string | null;
}

const linesInPart = 1000;

const utc = (at: string): string => isoWithOffset({ at, offset: 0 });

/** The row comes first, since the journal needs its id. It counts as refused until `storeReport` says otherwise. */
export function openImport(kind: ImportKind, { db: tx, caller, now }: EditContext): Promise<Row<'imports'>> {
  return tx
    .insertInto('imports')
    .values({ kind, status: 'refused', at: now.toISOString(), username: caller.username, summary: '{}' })
    .returningAll()
    .executeTakeFirstOrThrow();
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

export function dryRunReport(
  kind: ImportKind,
  { bulkTable: _, ...findings }: Outcome,
  { caller, now }: ReadContext,
): ImportReport {
  const made = { at: utc(now.toISOString()), user: caller.username, undoneAt: null, undoneBy: null };
  return { id: null, kind, status: 'dry-run', committed: false, ...made, ...findings };
}

export async function findImport(db: Reader, id: number): Promise<Row<'imports'>> {
  const row = await db.selectFrom('imports').selectAll().where('id', '=', id).executeTakeFirst();
  if (row) return row;
  throw new PlannerError('not_found', `There is no import ${id}.`, { hint: '"planner imports list" shows them.' });
}

export async function readReport(id: number, { db, caller }: ReadContext): Promise<ImportReport> {
  const summary = summaryOf(await findImport(db, id));
  if (!can(caller.role, describedKind(summary.kind).right)) return { ...summary, rows: [], rowsWithheld: true };
  const parts = await db.selectFrom('importLines').select('lines').where('importId', '=', id).orderBy('id').execute();
  return { ...summary, rows: parts.flatMap(({ lines }) => fromJson<ReportLine[]>(lines)) };
}

export function importPage(input: InputOfRoute<'imports', 'page'>, { db }: ReadContext): Promise<Page<ImportSummary>> {
  return readPage(input, {
    matching: db.selectFrom('imports').where(allOf(oneOf('kind', input.kind), oneOf('status', input.status))),
    select: (matching) => matching.selectAll(),
    id: 'id',
    sorts: { id: byNumber('id') },
    defaultSort: { field: 'id', dir: 'desc' },
    present: (rows) => rows.map(summaryOf),
  });
}

function summaryOf({ id, kind, status, at, username, undoneAt, undoneBy, summary }: Row<'imports'>): ImportSummary {
  return {
    id,
    kind,
    status,
    committed: status === 'committed' || status === 'undone',
    at: utc(at),
    user: username,
    undoneAt: undoneAt && utc(undoneAt),
    undoneBy,
    ...fromJson<Omit<Outcome, 'rows' | 'bulkTable'>>(summary),
  };
}
