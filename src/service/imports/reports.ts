import type { Page } from '../../api/paging.ts';
import type { ImportReport, ImportSummary } from '../../api/routes/imports.ts';
import { can } from '../../domain/access/rights.ts';
import type { Caller } from '../../domain/access/scope.ts';
import { isoInUtc } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { describedKind, type ImportKind, isAnothersImport } from '../../domain/imports/kinds.ts';
import { emptyAccount } from '../../domain/imports/ledger.ts';
import type { Findings, ReportLine } from '../../domain/imports/report.ts';
import { type Failure, interruption } from '../../domain/imports/verdict.ts';
import { allOf, equals, type MaybeCondition, oneOf } from '../db/conditions.ts';
import type { Reader, Writer } from '../db/database.ts';
import { byNumber, readPage } from '../db/paging.ts';
import type { Row } from '../db/tables.ts';
import { fromJson, inBatches } from '../db/values.ts';
import type { InputOfRoute, ReadContext } from '../handlers.ts';
import type { EditContext } from '../records/kind.ts';
import { lastNotice } from '../runs/notices.ts';
import type { Marks } from './history.ts';

export interface Outcome extends Findings {
  failure: Failure | null;
  bulkTable: string | null;
}

const linesInPart = 1000;

/** The row of an import whose files are yet to be read. */
export async function acceptImport(
  kind: ImportKind,
  fileNames: string[],
  context: Pick<EditContext, 'caller' | 'now'> & { db: Writer },
): Promise<number> {
  const { db: tx, caller, now } = context;
  const files = fileNames.map((name) => emptyAccount('', { name, sheet: '' }, 0));
  const summary = JSON.stringify({
    created: 0,
    updated: 0,
    unchanged: 0,
    skipped: 0,
    rejected: 0,
    failure: null,
    files,
  });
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
