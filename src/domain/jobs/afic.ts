import type { JobStatus } from './jobs.ts';

export const aficStatuses = { PROCESSING: 1, DONE: 2, FAILED: 3, CANCELLED_ON_RESTART: 4, CANCELLED_ON_TIMEOUT: 5 };
type AficStatus = keyof typeof aficStatuses;

export const aficStatusOf: Record<JobStatus, AficStatus> = {
  waiting: 'PROCESSING',
  running: 'PROCESSING',
  done: 'DONE',
  partial: 'FAILED',
  failed: 'FAILED',
  interrupted: 'CANCELLED_ON_RESTART',
  'timed-out': 'CANCELLED_ON_TIMEOUT',
};

export const aficErrors = {
  connect: { code: 1, text: 'Failed to connect' },
  folder: { code: 2, text: 'Failed to create directory' },
  transfer: { code: 3, text: 'Failed to transfer files' },
  retrieve: { code: 4, text: 'Failed to retrieve files from storage' },
};

export const aficFailedMessage = 'AFIC export: Server has responded with an error';
export const noAficFilesMessage = 'There are no checklists to send to AFIC.';

/** The AFIC number is typed by users, so only what is safe in a name on any server is kept of it. */
export function aficFileName(aficOrderNumber: string, orderNumber: number, checklistName: string): string {
  const safe = aficOrderNumber.replace(/[^A-Za-z\d-]+/g, '_').slice(0, 100);
  const ending = /\.[a-z\d]{1,5}$/i.exec(checklistName)?.[0].toLowerCase() ?? '';
  return `${safe}_${orderNumber}${ending}`;
}
