import { jobNames } from '../../domain/jobs/jobs.ts';
import type { Dialect, Writer } from '../db/database.ts';

interface Firing {
  name: string;
  now: Date;
  dialect: Dialect;
  /** Who set the schedule. Null for a built-in one. */
  username: string | null;
}

/** Runs in the transaction that moves its schedule on, so it happens once. Long work belongs in a run that it queues. */
export type Fire = (tx: Writer, firing: Firing) => Promise<unknown>;

export interface Scheduled {
  /** Makes it a built-in schedule, read in UTC. Without one it fires only once somebody has set it. */
  cron?: string;
  load(): Promise<{ fire: Fire }>;
}

/** Everything that can fire, by the name of its schedule. */
export const scheduled: Record<string, Scheduled> = {
  'overdue-checklists': { cron: '0 6 * * *', load: () => import('../documents/reminder.ts') },
  'prune-outbox': { cron: '30 3 * * *', load: () => import('../mail/prune.ts') },
  'prune-job-runs': { cron: '45 3 * * *', load: () => import('../jobs/prune.ts') },
  ...Object.fromEntries(jobNames.map((name) => [name, { load: () => import('../jobs/fire.ts') }])),
};
