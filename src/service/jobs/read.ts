import { type RawBuilder, type SelectQueryBuilder, sql } from 'kysely';
import type { Notice } from '../../api/notices.ts';
import type { Page, PageRequest } from '../../api/paging.ts';
import type { JobRun, LoggedRun } from '../../api/routes/jobs.ts';
import { isoInUtc } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { progressText } from '../../domain/imports/progress.ts';
import { interruptedMessage, type JobName, type JobStatus } from '../../domain/jobs/jobs.ts';
import { allOf, isAmong, oneOf } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { byNumber, readPage } from '../db/paging.ts';
import type { Row, Tables } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import type { PublicContext } from '../handlers.ts';

type Runs<Selected> = SelectQueryBuilder<Pick<Tables, 'jobRuns' | 'runs'>, 'jobRuns' | 'runs', Selected>;
type Viewer = Pick<PublicContext, 'db' | 'now' | 'board'>;

export type RunRow = Row<'jobRuns'> &
  Pick<Row<'runs'>, 'attempts' | 'error' | 'dueAt' | 'createdAt' | 'finishedAt' | 'notice'> & {
    status: JobStatus;
    warnings: number;
    lastLine: string | null;
  };

/** A run whose worker gives no sign of life reads as interrupted at once, though no process may be there to end it. */
function statusOfRun({ now, board }: Viewer): RawBuilder<JobStatus> {
  // This process's own runs are alive even while their import keeps them from saying so to SQLite.
  const isOwn = isAmong('runs.id', [...(board?.notices.keys() ?? [])]);
  return sql`case
    when runs.state = 'running' and runs."dueAt" <= ${now.toISOString()} and not ${isOwn} then 'interrupted'
    when runs."finishedAt" is not null then coalesce("jobRuns".ending, runs.state)
    else runs.state end`;
}

const allRuns = (db: Reader): Runs<object> => db.selectFrom('jobRuns').innerJoin('runs', 'runs.id', 'jobRuns.runId');

function withColumns(query: Runs<object>, viewer: Viewer): Runs<RunRow> {
  const own = sql`from "jobLog" where "jobRunId" = "jobRuns".id`;
  return query
    .selectAll('jobRuns')
    .select(['attempts', 'error', 'dueAt', 'createdAt', 'finishedAt', 'notice', statusOfRun(viewer).as('status')])
    .select(sql<number>`(select count(*) ${own} and level = 'warning')`.as('warnings'))
    .select(sql<string | null>`(select message ${own} order by id desc limit 1)`.as('lastLine'));
}

export async function runRow(id: number, viewer: Viewer): Promise<RunRow> {
  const row = await withColumns(allRuns(viewer.db), viewer).where('jobRuns.id', '=', id).executeTakeFirst();
  if (!row) throw new PlannerError('not_found', `There is no run ${id}.`, { hint: '"planner jobs runs" shows them.' });
  return row;
}

export async function readRun(id: number, viewer: Viewer): Promise<LoggedRun> {
  const row = await runRow(id, viewer);
  const lines = await viewer.db.selectFrom('jobLog').selectAll().where('jobRunId', '=', id).orderBy('id').execute();
  const log = lines.map(({ at, level, message }) => ({ at: isoInUtc(at), level, message }));
  return { ...presentRun(row, viewer), log };
}

export const latestRunIds = (db: Reader): SelectQueryBuilder<Pick<Tables, 'jobRuns'>, 'jobRuns', { id: number }> =>
  db
    .selectFrom('jobRuns')
    .select(({ fn }) => fn.max('id').as('id'))
    .groupBy('job');

/** The newest run of each job that has one. */
export async function latestRuns(viewer: Viewer): Promise<JobRun[]> {
  const { db } = viewer;
  const rows = await withColumns(allRuns(db), viewer).where('jobRuns.id', 'in', latestRunIds(db)).execute();
  return rows.map((row) => presentRun(row, viewer));
}

export function runPage<Item>(
  { job, status, ...paging }: PageRequest<'id'> & { job?: JobName[] | null; status?: JobStatus[] | null },
  viewer: Viewer,
  present: (row: RunRow, viewer: Viewer) => Item,
): Promise<Page<Item>> {
  const hasStatus = status?.length && sql<boolean>`${statusOfRun(viewer)} in (${sql.join(status)})`;
  return readPage(paging, {
    matching: allRuns(viewer.db).where(allOf(oneOf('job', job), hasStatus)),
    select: (matching) => withColumns(matching, viewer),
    id: 'jobRuns.id',
    sorts: { id: byNumber('jobRuns.id') },
    defaultSort: { field: 'id', dir: 'desc' },
    present: (rows) => rows.map((row) => present(row, viewer)),
  });
}

export function presentRun(row: RunRow, { board }: Viewer): JobRun {
  const { id, job, status, attempts, summary, warnings, importId, filesDone, filesTotal } = row;
  const notice = board?.notices.get(row.runId ?? 0) ?? (row.notice ? fromJson<Notice>(row.notice) : undefined);
  const progress = notice?.kind === 'progress' ? progressText(notice.progress) : row.lastLine;
  return {
    id,
    job,
    status,
    user: row.username,
    scheduled: row.scheduled === 1,
    attempts,
    summary,
    error: status === 'interrupted' ? interruptedMessage : row.error,
    warnings,
    progress: status === 'running' ? progress : null,
    importId,
    filesDone,
    filesTotal,
    createdAt: isoInUtc(row.createdAt),
    nextAttemptAt: status === 'waiting' && row.dueAt ? isoInUtc(row.dueAt) : null,
    finishedAt: row.finishedAt && isoInUtc(row.finishedAt),
  };
}
