import type { JobName } from '../../domain/jobs/jobs.ts';
import type { Fire } from '../schedules/table.ts';
import { queueJob } from './queue.ts';

/** A firing that finds its job running is dropped. */
export const fire: Fire = (tx, firing) =>
  queueJob(tx, { job: firing.name as JobName, options: {}, username: firing.username ?? '', scheduled: true }, firing);
