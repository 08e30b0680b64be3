import { daysAfter } from '../../domain/days.ts';
import type { Fire } from '../schedules/table.ts';
import { latestRunIds } from './read.ts';

const daysKept = 365;

/** Removes old runs of jobs but each job's latest, and the runs of syncs that a later one has replaced. */
export const fire: Fire = async (tx, { now }) => {
  const before = daysAfter(now, -daysKept).toISOString();
  const ended = tx.selectFrom('runs').select('id').where('finishedAt', '<', before);
  const old = tx.selectFrom('jobRuns').select('id').where('runId', 'in', ended).where('id', 'not in', latestRunIds(tx));
  await tx.deleteFrom('jobLog').where('jobRunId', 'in', old).execute();
  await tx.deleteFrom('jobRuns').where('id', 'in', old).execute();
  await tx
    .deleteFrom('runs')
    .where('kind', 'in', ['sap', 'afic', 'sync'])
    .where('finishedAt', '<', before)
    .where(({ not, exists, selectFrom }) =>
      not(exists(selectFrom('jobRuns').select('runId').whereRef('runId', '=', 'runs.id'))).and(
        not(exists(selectFrom('orderSyncs').select('runId').whereRef('runId', '=', 'runs.id'))),
      ),
    )
    .execute();
};
