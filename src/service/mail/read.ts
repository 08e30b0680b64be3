import { type SelectQueryBuilder, sql } from 'kysely';
import type { Page } from '../../api/paging.ts';
import type { Mail, MailStatus, Recipient } from '../../api/routes/mail.ts';
import { isoInUtc } from '../../domain/days.ts';
import { PlannerError } from '../../domain/errors.ts';
import { allOf, contains } from '../db/conditions.ts';
import type { Reader } from '../db/database.ts';
import { byNumber, readPage } from '../db/paging.ts';
import type { Row, Tables } from '../db/tables.ts';
import { fromJson } from '../db/values.ts';
import type { InputOfRoute } from '../handlers.ts';

type Outbox<Selected> = SelectQueryBuilder<Pick<Tables, 'mail' | 'runs'>, 'mail' | 'runs', Selected>;

/** It never holds the secret text. */
export type MailRow = Omit<Row<'mail'>, 'secretText' | 'searchKey' | 'runId' | 'topic'> &
  Pick<Row<'runs'>, 'state' | 'attempts' | 'error' | 'dueAt' | 'createdAt' | 'finishedAt'> & {
    runId: number;
    status: MailStatus;
  };

const statusOfRun = sql<MailStatus>`case runs.state
  when 'running' then 'sending'
  when 'done' then case when runs.error is null then 'sent' else 'partial' end
  when 'failed' then case when mail.withdrawn = 1 then 'withdrawn' else 'failed' end
  else runs.state end`;

const outbox = (db: Reader): Outbox<object> => db.selectFrom('mail').innerJoin('runs', 'runs.id', 'mail.runId');

const withColumns = (query: Outbox<object>): Outbox<MailRow> =>
  query
    .select(['mail.id', 'messageId', 'recipients', 'subject', 'text', 'confidential', 'runs.id as runId'])
    .select(['attachmentNames', 'withdrawn'])
    .select(['state', 'attempts', 'error', 'dueAt', 'createdAt', 'finishedAt', statusOfRun.as('status')]);

export async function findMail(db: Reader, id: number): Promise<MailRow> {
  const row = await withColumns(outbox(db)).where('mail.id', '=', id).executeTakeFirst();
  if (row) return row;
  throw new PlannerError('not_found', `There is no mail ${id}.`, { hint: '"planner mail list" shows the outbox.' });
}

export function mailPage(db: Reader, input: InputOfRoute<'mail', 'page'>): Promise<Page<Mail>> {
  const { status, search } = input;
  return readPage(input, {
    matching: outbox(db).where(
      allOf(status?.length && sql`${statusOfRun} in (${sql.join(status)})`, search && contains('searchKey', search)),
    ),
    select: withColumns,
    id: 'mail.id',
    sorts: { id: byNumber('mail.id') },
    defaultSort: { field: 'id', dir: 'desc' },
    present: (rows) => rows.map(presentMail),
  });
}

export function presentMail(row: MailRow): Mail {
  const recipients = fromJson<Recipient[]>(row.recipients);
  return {
    id: row.id,
    status: row.status,
    to: recipients.map(({ address }) => address),
    subject: row.subject,
    text: row.text,
    attachments: fromJson(row.attachmentNames),
    recipients,
    messageId: row.messageId.includes('@') ? row.messageId : null,
    attempts: row.attempts,
    error: row.error,
    createdAt: isoInUtc(row.createdAt),
    nextAttemptAt: row.state === 'waiting' && row.dueAt ? isoInUtc(row.dueAt) : null,
    finishedAt: row.finishedAt && isoInUtc(row.finishedAt),
  };
}
