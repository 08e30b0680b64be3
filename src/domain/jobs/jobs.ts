import * as field from '../field-kinds.ts';
import type { ValuesOf } from '../fields.ts';
import type { CustomerRows } from '../imports/customers/sources.ts';
import { importOptions } from '../imports/options.ts';

export type Extract = keyof CustomerRows;

interface Job {
  id: number;
  title: string;
  /** What it reads from the inbox. */
  extracts: readonly Extract[];
}

/** In the order in which schedules of the same minute fire. */
export const jobs = {
  all: { id: 5, title: 'All four SAP jobs', extracts: ['kna1', 'knvv', 'adrc', 'contracts'] },
  'sold-to': { id: 2, title: 'Sold to (KNA1)', extracts: ['kna1'] },
  'ship-to': { id: 3, title: 'Ship to (KNVV)', extracts: ['knvv'] },
  'customer-code': { id: 1, title: 'Customer code (ADRC)', extracts: ['adrc'] },
  'season-pass': { id: 4, title: 'Season pass', extracts: ['contracts'] },
  afic: { id: 6, title: 'AFIC export', extracts: [] },
} satisfies Record<string, Job>;
export type JobName = keyof typeof jobs;
export const jobNames = Object.keys(jobs) as JobName[];
export const jobField = field.choice(jobNames, { label: 'Job', placeholder: 'JOB' });

const { skipInvalid, allowMassChange, dateOrder } = importOptions;
export const jobOptions = {
  again: field.boolean({ label: 'Again', help: 'also apply files that were applied before' }),
  skipInvalid,
  allowMassChange,
  dateOrder,
};
export type JobOptions = ValuesOf<typeof jobOptions>;

/** What the state of a run alone does not tell about its end. */
const endings = ['partial', 'interrupted', 'timed-out'] as const;
export type Ending = (typeof endings)[number];
export const jobStatuses = ['waiting', 'running', 'done', 'failed', ...endings] as const;
export type JobStatus = (typeof jobStatuses)[number];

export const jobStartedMessage = 'The task is being executed';
export const jobFailedMessage = 'Could not run the job';
export const interruptedMessage = 'The process that worked on it was stopped.';
export const scheduleNote = 'A schedule fires only while a service runs ("planner serve").';
