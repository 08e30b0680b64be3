import type { Instant } from '../values.ts';

export interface JobTables {
  schedules: {
    name: string;
    cron: string;
    zone: string;
    nextAt: Instant | null;
    /** Who set it. Null for a built-in one. */
    username: string | null;
  };
}
