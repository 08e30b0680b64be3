import { sql } from 'kysely';
import type { JobRun, Trouble } from '../../api/routes/jobs.ts';
import { daysAfter, isoInUtc } from '../../domain/days.ts';
import { scheduleNote } from '../../domain/jobs/jobs.ts';
import { counted } from '../../domain/text.ts';
import { allOf, type Condition, equals, isAmong } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import type { Row } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import type { ReadContext } from '../handlers.ts';
import { latestRuns } from '../jobs/read.ts';
import { scheduled } from '../schedules/table.ts';
import { loadSettings } from '../settings/store.ts';
import { later } from './claim.ts';
import type { Payloads } from './enqueue.ts';

const minute = 60_000;
const overdueAfter = 5 * minute;
const longestMailWait = 60 * minute;

/** The background work that is stuck or failing. Nothing means that all is well. */
export async function troublesOf(context: ReadContext): Promise<Trouble[]> {
  return [...(await ofRuns(context)), ...(await ofSchedules(context)), ...(await ofJobs(context))];
}

interface Check extends Omit<Trouble, 'message' | 'since'> {
  runs: Condition;
  since: 'dueAt' | 'createdAt' | 'finishedAt';
  message(count: number): string;
}

async function ofRuns({ db, now }: ReadContext): Promise<Trouble[]> {
  const hasMailServer = (await loadSettings(db))['mail.host'] !== null;
  const failedOf = (kind: string): Condition => allOf(equals('kind', kind), equals('state', 'failed'));
  const checks: Check[] = [
    {
      kind: 'overdueRuns',
      severity: 'failure',
      // One that queues behind a live run of its kind is not stuck.
      runs: sql`"dueAt" < ${later(now, -overdueAfter)} and not exists (select 1 from runs as live
        where live.kind = runs.kind and live.state = 'running' and live."dueAt" > ${now.toISOString()})`,
      since: 'dueAt',
      message: (count) => `${counted(count, 'background run is', 'background runs are')} overdue.`,
      hint: 'Check that "planner serve" is running, and read its log.',
    },
    {
      kind: 'waitingMail',
      severity: hasMailServer ? 'failure' : 'warning',
      runs: allOf(
        equals('kind', 'mail'),
        isAmong('state', ['waiting', 'held']),
        sql<boolean>`"createdAt" < ${later(now, -longestMailWait)}`,
      ),
      since: 'createdAt',
      message: (count) => `${counted(count, 'mail has', 'mails have')} waited for more than an hour.`,
      hint: hasMailServer ? 'See "planner mail list --status waiting,held".' : 'No mail server is set (mail.host).',
    },
    {
      kind: 'failedMail',
      severity: 'warning',
      runs: allOf(failedOf('mail'), sql<boolean>`"finishedAt" > ${daysAfter(now, -1).toISOString()}`),
      since: 'finishedAt',
      message: (count) => `${counted(count, 'mail')} failed in the last 24 hours.`,
      hint: 'See "planner mail list --status failed".',
    },
  ];
  const troubles: Trouble[] = [];
  for (const { runs, since, message, ...rest } of checks) {
    const { count, first } = await db
      .selectFrom('runs')
      .select([sql<number>`count(*)`.as('count'), sql<string>`min(${sql.ref(since)})`.as('first')])
      .where(runs)
      .executeTakeFirstOrThrow();
    if (count > 0) troubles.push({ ...rest, message: message(count), since: isoInUtc(first) });
  }
  return [...troubles, ...(await ofSyncs(db, now))];
}

async function ofSyncs(db: Reader, now: Date): Promise<Trouble[]> {
  const failed = await db
    .selectFrom('orderSyncs')
    .innerJoin('runs', 'runs.id', 'runId')
    .select(['payload', 'error', 'createdAt'])
    .where('kind', '=', 'sync')
    .where('state', '=', 'failed')
    .where('finishedAt', '>', daysAfter(now, -7).toISOString())
    .orderBy('runs.id')
    .execute();
  const [first] = failed;
  if (!first) return [];
  const numbers = new Set(failed.slice(0, 20).map(({ payload }) => fromJson<Payloads['sync']>(payload).number));
  const message = `${counted(failed.length, 'sync')} of the last 7 days failed. ${first.error}`;
  const hint = `Send again with "planner orders sync": ${[...numbers].join(' ')}${failed.length > 20 ? ' and more' : ''}.`;
  return [{ kind: 'failedSyncs', severity: 'warning', message, hint, since: isoInUtc(first.createdAt) }];
}

async function ofSchedules({ db, now, board }: ReadContext): Promise<Trouble[]> {
  const overdue = await db
    .selectFrom('schedules')
    .selectAll()
    .where('nextAt', '<', later(now, -overdueAfter))
    .execute();
  // A workspace that was served once keeps its built-in schedules, and may be meant to go without a service now.
  const counts = ({ name, username }: Row<'schedules'>): boolean => name in scheduled && (username !== null || !!board);
  return overdue.filter(counts).map(({ name, nextAt }) => ({
    kind: 'overdueSchedule',
    severity: 'failure',
    message: `The schedule "${name}" is overdue.`,
    hint: `${scheduleNote} If one does, read its log.`,
    since: isoInUtc(nextAt as string),
  }));
}

/** A later run of `all` that went well has done the work of a single SAP job. */
async function ofJobs(context: ReadContext): Promise<Trouble[]> {
  const runs = await latestRuns(context);
  const wholeId = runs.find(({ job, status }) => job === 'all' && status === 'done')?.id ?? 0;
  const isOvertaken = ({ job, id }: JobRun): boolean => job !== 'afic' && (id ?? 0) < wholeId;
  return runs
    .filter((run) => !isOvertaken(run) && (run.error || run.warnings > 0))
    .map(({ id, job, status, error, warnings, createdAt }) => ({
      kind: 'job',
      severity: ['failed', 'interrupted', 'timed-out'].includes(status) ? 'failure' : 'warning',
      message: `The last run of ${job} (${status})${error ? `: ${error}` : ` gave ${counted(warnings, 'warning')}.`}`,
      hint: `See "planner jobs show ${id}".`,
      since: createdAt,
    }));
}
