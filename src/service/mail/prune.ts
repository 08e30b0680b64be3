import { daysAfter } from '../../domain/days.ts';
import type { Fire } from '../schedules/table.ts';
import { loadSettings } from '../settings/store.ts';

/** Forgets mail that ended long ago. What still waits or is held stays, however old it is. */
export const fire: Fire = async (tx, { now }) => {
  const limit = daysAfter(now, -(await loadSettings(tx))['mail.keepDays']).toISOString();
  const ended = tx.selectFrom('runs').select('id').where('kind', '=', 'mail').where('finishedAt', '<', limit);
  // Locked first, so that a mail which is retried at this moment is either kept whole or gone.
  await tx
    .updateTable('runs')
    .set({ dueAt: null })
    .where('kind', '=', 'mail')
    .where('finishedAt', '<', limit)
    .execute();
  await tx
    .deleteFrom('mailAttachments')
    .where('mailId', 'in', tx.selectFrom('mail').select('id').where('runId', 'in', ended))
    .execute();
  await tx.deleteFrom('mail').where('runId', 'in', ended).execute();
  await tx.deleteFrom('runs').where('id', 'in', ended).execute();
};
