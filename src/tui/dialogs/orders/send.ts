import type { Order, SavedOrder } from '../../../api/order.ts';
import { syncOutcome } from '../../../api/sync-outcome.ts';
import { PlannerError } from '../../../domain/errors.ts';
import { type SyncTarget, syncNames } from '../../../domain/jobs/sync.ts';
import type { Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import { errorText } from '../../text/messages.ts';
import { paragraph } from '../../text/wrap.ts';
import { confirmDialog } from '../confirm.ts';
import type { Change, Target } from './target.ts';

export function resendDialog(shell: Shell, target: Target): Dialog {
  const change: Change = {
    action: 'resendChecklist',
    done: 'put in the outbox, to mail the checklist again',
    command: 'resend-checklist',
    send: (guard) => shell.session.api.documents.resendChecklist(guard),
  };
  return confirmDialog(shell, {
    title: `Resend the checklist of ${target.name}?`,
    text: (width) => [
      ...target.summary(change.action, width),
      ...paragraph('It goes to the email lists that the customer and the provider have now.', width),
    ],
    confirm: async () => (await target.send(change))(),
  });
}

async function sync(shell: Shell, id: number, to: SyncTarget): Promise<{ order: Order; failure?: PlannerError }> {
  const { api } = shell.session;
  const started = await api.orderSync[to]({ id });
  shell.orderChanged(started);
  const outcome = await syncOutcome(api, started, to, () => shell.host.work.ended);
  shell.orderChanged(outcome.order);
  return outcome;
}

/** The other system may take long, so the keys do not wait for it. */
function syncInBackground(shell: Shell, { id, number }: Order, to: SyncTarget): void {
  const tell = (status: string): void =>
    shell.done(`${syncNames[to]} of order ${number}: ${status}`, ['orders', 'sync', number, '--to', to]);
  const failed = (error: unknown): void => shell.notify({ kind: 'error', text: errorText(error) });
  tell('PROCESSING');
  shell.host.work.track(
    sync(shell, id, to).then(({ failure }) => (failure ? failed(failure) : tell('SUCCESS')), failed),
  );
}

/** `only` is the order of a target that is no selection. */
export function syncDialog(shell: Shell, target: Target, to: SyncTarget, only: Order | undefined): Dialog {
  const change: Change = {
    action: to === 'strella' ? 'syncStrella' : 'sync',
    done: 'synced',
    command: 'sync',
    flags: ['--to', to],
    async send({ id }): Promise<SavedOrder> {
      const { order, failure } = await sync(shell, id, to);
      // As a fault of this order alone, it does not end the batch.
      if (failure) throw new PlannerError('invalid', failure.message, { hint: failure.hint });
      return { ...order, warnings: [], changes: [] };
    },
  };
  return confirmDialog(shell, {
    title: `Sync ${target.name}${to === 'strella' ? ' with Strella' : ''}?`,
    text: (width) => target.summary(change.action, width),
    confirm: async () => (only ? syncInBackground(shell, only, to) : (await target.send(change))()),
  });
}
