import type { Order } from '../../api/order.ts';
import type { Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { StatusChange } from './status-change.ts';

export function cancelDialog(shell: Shell, order: Order): Dialog {
  const change = new StatusChange(shell, 'cancel', order);
  return {
    title: `Cancel order ${order.number}?`,
    actions: () => ({ yes: () => change.send(['--yes']), no: () => shell.close() }),
    lines: ({ width }) => [...change.summaryLines(), ...change.problemLines(width)],
  };
}
