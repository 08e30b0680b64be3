import type { Order } from '../../api/order.ts';
import { reasonErrors } from '../../domain/orders/transitions.ts';
import { fieldLine } from '../components/text-field.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { edit, type TextField, textField, textOf } from '../state/text-field.ts';
import { StatusChange } from './status-change.ts';

export function reopenDialog(shell: Shell, order: Order): Dialog {
  const change = new StatusChange(shell, 'reopen', order);
  const field = shell.store((_: TextField, edited: TextField) => edited, textField());

  function submit(): void | Promise<void> {
    const reason = textOf(field.state).trim();
    const [error] = reasonErrors('reopen', reason);
    return error ? change.showProblem(error.message) : change.send(['--reason', reason], reason);
  }

  return {
    title: `Reopen order ${order.number}`,
    actions: () => ({ submit }),
    type(key) {
      const edited = edit(field.state, key);
      if (!edited) return false;
      field.dispatch(edited);
      change.showProblem(undefined);
      return true;
    },
    lines: ({ width }) => [
      ...change.summaryLines(),
      [],
      fieldLine('Reason:', field.state, width),
      ...change.problemLines(width),
    ],
  };
}
