import type { AficRun } from '../../api/routes/jobs.ts';
import { isoInUtc } from '../../domain/days.ts';
import { aficStatuses, aficStatusOf } from '../../domain/jobs/afic.ts';
import type { RunRow } from '../jobs/read.ts';

export function presentAficRun(row: RunRow): AficRun {
  const statusName = aficStatusOf[row.status];
  return {
    id: row.id,
    dateStart: isoInUtc(row.createdAt),
    dateEnd: row.finishedAt && isoInUtc(row.finishedAt),
    status: aficStatuses[statusName],
    statusName,
    nbFilesTransfered: row.filesDone,
    nbFilesTotal: row.filesTotal,
    error: row.status === 'interrupted' ? null : row.aficError,
    errorMessage: row.error,
    user: row.username,
  };
}
