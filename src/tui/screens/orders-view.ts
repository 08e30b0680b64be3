import type { Order } from '../../api/order.ts';
import { orders } from '../../resources/orders.ts';
import type { Column } from '../../resources/view.ts';
import type { ListLook } from '../components/list-view.tsx';
import { orderSheet } from '../components/order-details.ts';
import type { Peeked } from '../state/history-peek.ts';
import { filterTexts, type OrderQuery, sortLabels } from '../state/order-query.ts';

const columns: Column<Order>[] = [
  ...orders.columns,
  { header: 'Applicator', text: (order) => order.applicator?.name, shrinks: true, optional: true },
];

export function ordersLook(
  query: OrderQuery,
  historyOf: (order: Order) => Peeked,
): Omit<ListLook<Order>, 'title' | 'empty' | 'list' | 'selection' | 'pane'> {
  return {
    noun: orders.noun,
    columns,
    sorted: { header: sortLabels[query.sort.field], dir: query.sort.dir },
    filters: filterTexts(query),
    hints: { filter: 'filter', status: 'status', filterPeriod: 'period', sort: 'sort', select: 'select' },
    sheetOf: (order) => orderSheet(order, () => historyOf(order)),
  };
}
