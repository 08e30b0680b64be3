import { type SqlBool, sql } from 'kysely';
import type { Page } from '../../../api/paging.ts';
import type { Download } from '../../../api/route.ts';
import type { GeneratedFile } from '../../../api/routes/exports.ts';
import { can } from '../../../domain/access/rights.ts';
import { isoInUtc } from '../../../domain/days.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { type ExportStatus, exportStatuses, retention } from '../../../domain/exports/history.ts';
import { codeOf } from '../../../domain/exports/types.ts';
import { allOf, type Condition, equals, oneOf } from '../../db/conditions.ts';
import { byText, readPage } from '../../db/paging.ts';
import type { InputOfRoute, ReadContext } from '../../handlers.ts';
import { downloadOf } from '../../whole-file.ts';

type Request = InputOfRoute<'exports', 'history'>;

const described = ['id', 'type', 'at', 'username', 'name', 'subject', 'count', 'size', 'error', 'status'] as const;

/** A file holds what its maker could reach. So it is theirs alone, and of those who reach everything in it. */
function isAvailable({ caller, now }: ReadContext): Condition {
  return allOf(
    sql<SqlBool>`"keptUntil" > ${now.toISOString()}`,
    !can(caller.role, 'admin') && equals('userId', caller.id),
    !can(caller.role, 'menu.user.list') && sql<SqlBool>`type <> 'users'`,
  );
}

export function pageOfHistory(request: Request, context: ReadContext, only?: Condition): Promise<Page<GeneratedFile>> {
  const { db, now } = context;
  // A process that was killed could not say so.
  const standing = sql<ExportStatus>`case when "aliveUntil" < ${now.toISOString()} then 'failed' else status end`;
  const matching = allOf(
    only,
    oneOf('type', request.type),
    equals('username', request.user?.toLowerCase()),
    request.status?.length && sql<SqlBool>`${standing} in (${sql.join(request.status)})`,
  );
  return readPage(request, {
    matching: db.selectFrom('generatedFiles').where(matching),
    select: (files) =>
      files
        .select(described)
        .select(standing.as('standing'))
        .select(sql<string | null>`case when ${isAvailable(context)} then "keptUntil" end`.as('keptUntil')),
    id: 'id',
    sorts: { dateExport: byText('at') },
    defaultSort: { field: 'dateExport', dir: 'desc' },
    present: (rows) =>
      rows.map(({ id, type, at, username, name, subject, count, size, error, status, standing, keptUntil }) => ({
        id,
        type,
        typeCode: codeOf(type),
        dateExport: isoInUtc(at),
        status: exportStatuses[standing],
        statusName: standing,
        count,
        nbOrderProcessed: standing === 'completed' ? count : 0,
        error: standing === status ? error : 'The process that made it was stopped.',
        link: keptUntil && `/v1/planner/exports/files/${id}`,
        keptUntil: keptUntil && isoInUtc(keptUntil),
        name,
        size,
        subject,
        user: username,
      })),
  });
}

export function pageOfFiles(request: Request, context: ReadContext): Promise<Page<GeneratedFile>> {
  return pageOfHistory(request, context, isAvailable(context));
}

export async function keptFile({ id }: { id: number }, context: ReadContext): Promise<Download> {
  const file = await context.db
    .selectFrom('generatedFiles')
    .select(['name', 'contentType', 'count', 'content'])
    .where('id', '=', id)
    .where(isAvailable(context))
    .executeTakeFirst();
  if (!file?.content) {
    const { fileBytes, fileDays } = retention;
    throw new PlannerError('not_found', `There is no kept file with the id ${id}.`, {
      hint: `A file of up to ${fileBytes / 2 ** 20} MB is kept for ${fileDays} days. "planner exports files" lists them.`,
    });
  }
  return downloadOf({ ...file, content: file.content }, file.count);
}
