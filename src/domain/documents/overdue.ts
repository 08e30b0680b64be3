import type { Status } from '../orders/status.ts';

/** With an applicator, or already done, and not yet completed. For a type that is never released, CREATED counts too. */
export const awaitingChecklist: Status[] = ['scheduled', 'applied', 'offline', 'dropOff'];

export const reminderOutcomes = ['queued', 'alreadyReminded', 'noAddress'] as const;
