import type { Api } from '../../../api/client.ts';
import type { SavedOrder } from '../../../api/order.ts';
import { statuses } from '../../../domain/orders/status.ts';
import { type OrderAction, reasonErrors, transitions } from '../../../domain/orders/transitions.ts';
import { capitalized } from '../../../domain/text.ts';
import { fieldLine } from '../../components/text-field.ts';
import type { Dialog } from '../../shell/layers.ts';
import type { Shell } from '../../shell/shell.ts';
import { edit, textField, textOf } from '../../state/text-field.ts';
import { errorText } from '../../text/messages.ts';
import { paragraph } from '../../text/wrap.ts';
import { confirmDialog } from '../confirm.ts';
import type { Change, Target } from './target.ts';

interface Step {
  done: string;
  flags?: string[];
  send(api: Api, request: { id: number; version: number; message?: string }): Promise<SavedOrder>;
}

/** The transitions that need at most a reason. Each one's command has its name. */
const steps = {
  accept: { done: 'accepted', send: (api, request) => api.orderActions.accept(request) },
  release: { done: 'released', send: (api, request) => api.orders.release(request) },
  unrelease: { done: 'unreleased', send: (api, request) => api.orderActions.unrelease(request) },
  unassign: { done: 'unassigned', send: (api, request) => api.orderActions.unassign(request) },
  apply: { done: 'applied', send: (api, request) => api.orderActions.apply(request) },
  cancel: {
    done: 'cancelled',
    flags: ['--yes'],
    send: (api, request) => api.orders.setStatus({ ...request, status: statuses.cancelled.code }),
  },
  reopen: {
    done: 'reopened',
    send: (api, request) => api.orders.setStatus({ ...request, status: statuses.scheduled.code }),
  },
} satisfies Partial<Record<OrderAction, Step>>;
export type StatusAction = keyof typeof steps;

function changeOf({ session }: Shell, action: StatusAction, message?: string): Change {
  const { done, flags, send }: Step = steps[action];
  return {
    action,
    done,
    command: action,
    flags: message ? ['--reason', message] : flags,
    send: (guard) => send(session.api, message ? { ...guard, message } : guard),
  };
}

function reasonDialog(shell: Shell, action: StatusAction, target: Target, title: string): Dialog {
  const field = shell.value(textField());
  const problem = shell.value<string | undefined>(undefined);

  function refuse(why: string): void {
    shell.dropTypedAhead();
    problem.dispatch(why);
  }

  async function submit(): Promise<void> {
    const reason = textOf(field.state).trim();
    const [wrong] = reasonErrors(action, reason);
    if (wrong) return refuse(wrong.message);
    const finish = await target.send(changeOf(shell, action, reason)).catch((error) => refuse(errorText(error)));
    if (!finish) return;
    shell.close(dialog);
    finish();
  }

  const dialog: Dialog = {
    title,
    actions: () => ({ submit }),
    labels: () => ({ submit: action }),
    type(key) {
      const edited = edit(field.state, key);
      if (!edited) return false;
      field.dispatch(edited);
      problem.dispatch(undefined);
      return true;
    },
    lines: ({ width }) => [
      ...target.summary(action, width),
      [],
      fieldLine('Reason:', field.state, width),
      ...paragraph(problem.state, width, { tone: 'bad' }),
    ],
  };
  return dialog;
}

/** Asks for the reason where the transition needs one, and otherwise for a yes. */
export function statusDialog(shell: Shell, action: StatusAction, target: Target): Dialog {
  const { verb, needsReason } = transitions[action];
  const title = `${capitalized(verb)} ${target.name}`;
  if (needsReason) return reasonDialog(shell, action, target, title);
  return confirmDialog(shell, {
    title: `${title}?`,
    text: (width) => target.summary(action, width),
    confirm: async () => (await target.send(changeOf(shell, action)))(),
  });
}
