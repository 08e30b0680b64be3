import { aficStatuses } from '../../domain/jobs/afic.ts';
import type { Writer } from '../db/database.ts';
import { runRow } from '../jobs/read.ts';
import { presentAficRun } from './present.ts';

/** Enters a run that has ended among the other exports. */
export async function enterInHistory(tx: Writer, jobRunId: number): Promise<void> {
  const row = await runRow(jobRunId, { db: tx, now: new Date() });
  const { status, statusName, errorMessage } = presentAficRun(row);
  const user = await tx.selectFrom('users').select('id').where('username', '=', row.username).executeTakeFirst();
  await tx
    .insertInto('generatedFiles')
    .values({
      type: 'afic',
      at: row.createdAt,
      userId: user?.id ?? 0,
      username: row.username,
      name: '',
      contentType: '',
      subject: `Job run ${jobRunId}`,
      count: row.filesDone,
      status: status === aficStatuses.DONE ? 'completed' : 'failed',
      error: errorMessage && `${statusName}: ${errorMessage}`,
    })
    .execute();
}
