import type { Status } from '../orders/status.ts';

/** With an applicator, or already done, and not yet completed. FRESHSTART is never released, so CREATED counts for it. */
export const awaitingChecklist: Status[] = ['scheduled', 'applied', 'offline', 'dropOff'];

export const reminderOutcomes = ['queued', 'alreadyReminded', 'noAddress'] as const;
