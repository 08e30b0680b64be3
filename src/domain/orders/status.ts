import * as field from '../field-kinds.ts';

export const statuses = {
  cancelled: { code: -1, label: 'CANCELLED', word: 'cancelled' },
  online: { code: 0, label: 'ONLINE', word: 'online' },
  created: { code: 1, label: 'CREATED', word: 'created' },
  scheduled: { code: 2, label: 'READY TO WORK', word: 'scheduled' },
  applied: { code: 3, label: 'APPLIED', word: 'applied' },
  completedOnDevice: { code: 4, label: 'COMPLETED', word: 'completed' },
  unassigned: { code: 5, label: 'UNASSIGNED', word: 'unassigned' },
  completed: { code: 6, label: 'COMPLETED', word: 'completed' },
  completedPaper: { code: 7, label: 'COMPLETED PAPER', word: 'completed-paper' },
  selfCompleted: { code: 8, label: 'SELF COMPLETED', word: 'self-completed' },
  offline: { code: 9, label: 'OFFLINE', word: 'offline' },
  dropOff: { code: 10, label: 'DROP-OFF', word: 'drop-off' },
} as const;
export type Status = keyof typeof statuses;
export type StatusCode = (typeof statuses)[Status]['code'];

const allStatuses = Object.keys(statuses) as Status[];
export const statusCodes = allStatuses.map((status) => statuses[status].code);

export const finishedStatuses: readonly Status[] = [
  'completedOnDevice',
  'completed',
  'completedPaper',
  'selfCompleted',
];

export const finishedCodes = finishedStatuses.map((status) => statuses[status].code);

export function statusOf(code: number): Status | undefined {
  return allStatuses.find((status) => statuses[status].code === code);
}

export function isFinished(code: number): boolean {
  return finishedStatuses.some((status) => statuses[status].code === code);
}

export function isArchivable(code: number): boolean {
  return isFinished(code) || code === statuses.cancelled.code;
}

export function statusName(code: number): string {
  const status = statusOf(code);
  return status ? statuses[status].label : 'UNKNOWN';
}

/** The name for a screen. The spec calls both 4 and 6 COMPLETED, yet only 6 can be reopened. */
export function statusLabel(code: number): string {
  return code === statuses.completedOnDevice.code ? 'COMPLETED (device)' : statusName(code);
}

const words = [...new Set(allStatuses.map((status) => statuses[status].word))];
const codesByWord: Record<string, StatusCode[]> = {
  ...Object.fromEntries(
    Object.values(statuses).flatMap(({ code, label, word }) => [label, word, code].map((name) => [name, [code]])),
  ),
  COMPLETED: finishedCodes,
  completed: finishedCodes,
};

/** A word or a code. As a filter, the word `completed` means every finished status. */
export const statusFilter = field.parsed<StatusCode[]>(
  { label: 'Status', placeholder: 'STATUS', choices: words },
  (word) => field.lookUp(word, codesByWord) ?? field.notOneOf(word, words),
);
