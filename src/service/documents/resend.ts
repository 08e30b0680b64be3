import type { SavedOrder } from '../../api/order.ts';
import { PlannerError } from '../../domain/errors.ts';
import { whyClosed } from '../../domain/orders/actions.ts';
import type { WriteContext } from '../handlers.ts';
import { checklistTopic, withdrawMail } from '../mail/topics.ts';
import { type Guard, guardedRow, saveChange } from '../orders/change.ts';
import { loadSettings } from '../settings/store.ts';
import { queueChecklistMail } from './checklist-mail.ts';

export function resendChecklist(guard: Guard, context: WriteContext): Promise<SavedOrder & { mailId: number }> {
  return context.write(async (tx) => {
    const row = await guardedRow(tx, context.scope, guard);
    const actor = { role: context.caller.role, settings: await loadSettings(tx) };
    const refusal = whyClosed('resendChecklist', { ...row, hasChecklist: false, attachmentCount: 0 }, actor);
    if (refusal) throw refusal;

    await withdrawMail(tx, checklistTopic(row.number), context.now);
    const order = await saveChange(tx, row, { action: 'resendChecklist', columns: {} }, context);
    const mailId = await queueChecklistMail(tx, order, context.now);
    if (mailId) return { ...order, mailId };
    throw new PlannerError('invalid', `Neither the customer nor the provider of order ${row.number} has an email.`, {
      hint: 'Add one with "planner customers edit" or "planner providers edit".',
    });
  });
}
