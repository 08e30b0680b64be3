import type { Order } from '../../../api/order.ts';
import { largestPage } from '../../../api/paging.ts';
import { type PrintedKind, printActions, requirePrintableCount } from '../../../domain/documents/kinds.ts';
import { counted } from '../../../domain/text.ts';
import { joinText } from '../../../resources/view.ts';
import { refusalFor } from '../../keys/order-guards.ts';
import type { Shell } from '../../shell/shell.ts';
import type { FilterInput } from '../../state/order-query.ts';
import { mostNamed, namesText } from '../../text/selections.ts';
import { saveDialog } from '../save.ts';

const documents: Record<PrintedKind, { what: string; name: string }> = {
  checklist: { what: 'the checklist', name: 'blank-checklist' },
  labels: { what: 'the labels', name: 'labels' },
  ddt: { what: 'the DDT', name: 'ddt' },
  summary: { what: 'a summary', name: 'summary' },
};

/** In the order of their appointments, as the paper is used. */
export async function ordersToPrint({ session: { api } }: Shell, filter: FilterInput): Promise<Order[]> {
  const sort = { field: 'applicationScheduledDate', dir: 'asc' } as const;
  const { content, totalElements } = await api.orders.page({ ...filter, sort, pageSize: largestPage, total: 'exact' });
  requirePrintableCount(totalElements ?? content.length);
  return content;
}

/** Those of the orders that have no such document are named before and after, so that none is missed unnoticed. */
export function printOrders(shell: Shell, kind: PrintedKind, asked: Order[]): void {
  const { api, account } = shell.session;
  const action = printActions[kind];
  const refusals = asked.map((order) => action && refusalFor(action, order, account));
  const orders = asked.filter((_, index) => !refusals[index]);
  if (orders.length === 0) throw refusals[0];
  const numbers = orders.map(({ number }) => number);
  const others = asked.filter((_, index) => refusals[index]).map(({ number }) => number);
  const only = numbers.length === 1 ? numbers[0] : undefined;
  const { what, name } = documents[kind];
  const leftOut = others.length > 0 ? `Left out, having none to print: ${namesText(others)}.` : undefined;
  shell.showDialog(
    saveDialog(shell, {
      title: `Print ${what} of ${only ? `order ${only}` : counted(numbers.length, 'order')}`,
      intro: joinText('\n', leftOut, only ? 'A PDF to print.' : `One PDF of ${namesText(numbers)}.`),
      name: `${only ? `order-${only}` : 'orders'}-${name}.pdf`,
      formats: ['pdf'],
      download: () => api.documents[kind]({ ids: orders.map(({ id }) => id) }),
      noun: ['order', 'orders'],
      warning: leftOut,
      command: (path) =>
        numbers.length <= mostNamed ? ['orders', 'print', kind, ...numbers.map(String), '--out', path] : undefined,
    }),
  );
}
