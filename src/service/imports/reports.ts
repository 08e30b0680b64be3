import type { Page } from '../../api/paging.ts';
import type { ImportReport, ImportSummary } from '../../api/routes/imports.ts';
import { can } from '../../domain/access/rights.ts';
import type { Caller } from '../../domain/access/scope.ts';
import { isoInUtc } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { describedKind, type ImportKind, isAnothersImport } from '../../domain/imports/kinds.ts';
import type { Findings, ReportLine } from '../../domain/imports/report.ts';
import type { Failure } from '../../domain/imports/verdict.ts';
import { allOf, equals, type MaybeCondition, oneOf } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { byNumber, readPage } from '../db/paging.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import { lastNotice } from '../runs/notices.ts';

export interface Outcome extends Findings {
  failure: Failure | null;
  bulkTable: string | null;
}

export function dryRunReport(
  kind: ImportKind,
  { bulkTable: _, ...findings }: Outcome,
  { caller, now }: ReadContext,
): ImportReport {
  const made = { at: isoInUtc(now.toISOString()), user: caller.username, undoneAt: null, undoneBy: null };
  return { id: null, kind, status: 'dry-run', committed: false, ...made, ...findings };
}

function seenBy({ role, username }: Caller): MaybeCondition {
  return !can(role, 'menu.import.data') && equals('username', username);
}

/** Whether it is someone else's, and may name records beyond the caller's reach. */
export function isPrivate({ kind, username }: Row<'imports'>, caller: Caller): boolean {
  return isAnothersImport(kind, username, caller);
}

export async function findImport(db: Reader, id: number, caller: Caller): Promise<Row<'imports'>> {
  const row = await db
    .selectFrom('imports')
    .selectAll()
    .where(allOf(equals('id', id), seenBy(caller)))
    .executeTakeFirst();
  if (row) return row;
  throw new PlannerError('not_found', `There is no import ${id}.`, { hint: '"planner imports list" shows them.' });
}

export async function readReport(id: number, { db, caller, board }: ReadContext): Promise<ImportReport> {
  const stored = await findImport(db, id, caller);
  const summary = summaryOf(stored);
  if (stored.status === 'running') {
    const notice = await lastNotice(db, board, stored.runId ?? 0);
    return { ...summary, rows: [], ...(notice?.kind === 'progress' && { progress: notice.progress }) };
  }
  const mayRead = can(caller.role, describedKind(summary.kind).right) && !isPrivate(stored, caller);
  if (!mayRead) return { ...summary, rows: [], rowsWithheld: true };
  const parts = await db.selectFrom('importLines').select('lines').where('importId', '=', id).orderBy('id').execute();
  return { ...summary, rows: parts.flatMap(({ lines }) => fromJson<ReportLine[]>(lines)) };
}

export function importPage(
  input: InputOfRoute<'imports', 'page'>,
  { db, caller }: ReadContext,
): Promise<Page<ImportSummary>> {
  return readPage(input, {
    matching: db
      .selectFrom('imports')
      .where(allOf(oneOf('kind', input.kind), oneOf('status', input.status), seenBy(caller))),
    select: (matching) => matching.selectAll(),
    id: 'id',
    sorts: { id: byNumber('id') },
    defaultSort: { field: 'id', dir: 'desc' },
    present: (rows) => rows.map(summaryOf),
  });
}

export function summaryOf({
  id,
  kind,
  status,
  at,
  username,
  undoneAt,
  undoneBy,
  summary,
}: Row<'imports'>): ImportSummary {
  return {
    id,
    kind,
    status,
    committed: status === 'committed' || status === 'undone',
    at: isoInUtc(at),
    user: username,
    undoneAt: undoneAt && isoInUtc(undoneAt),
    undoneBy,
    ...fromJson<Omit<Outcome, 'rows' | 'bulkTable'>>(summary),
  };
}
