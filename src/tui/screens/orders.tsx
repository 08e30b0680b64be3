import type { Order } from '../../api/order.ts';
import { can } from '../../domain/access/rights.ts';
import { joinText } from '../../resources/view.ts';
import { layoutOf } from '../components/layout.ts';
import { type ListLook, ListView, rowsInView } from '../components/list-view.tsx';
import { type PaneChoice, paneAfter, paneShown } from '../components/side-pane.ts';
import {
  filterDialog,
  orderSortDialog,
  periodDialog,
  type Requery,
  statusFilterDialog,
} from '../dialogs/orders/filter.ts';
import type { Selected } from '../dialogs/orders/many.ts';
import { withoutBlanks } from '../form/fields.ts';
import { keyOf } from '../keys.ts';
import { openNewOrder } from '../order-form/open.ts';
import type { Actions, Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { mustBeRead } from '../shell/state.ts';
import { Latest } from '../shell/work.ts';
import { historyPeek } from '../state/history-peek.ts';
import {
  defaultSort,
  filterOf,
  listedScope,
  listWords,
  type OrderQuery,
  type Owner,
  scopeOf,
} from '../state/order-query.ts';
import { PagedList } from '../state/paged-list.ts';
import { Selection } from '../state/selection.ts';
import { orderScreen } from './order.tsx';
import { orderActions } from './order-actions.ts';
import { ordersLook } from './orders-view.ts';

const settleMs = 100;

/** Shows the list at once. The promise is kept when its first rows are there. */
export function openOrdersOf(shell: Shell, owner?: Owner): Promise<void> {
  const chosen = shell.value<Pick<OrderQuery, 'filters' | 'sort'>>({ filters: {}, sort: defaultSort });
  const pane = shell.value<PaneChoice | undefined>(undefined);
  const selection = new Selection(shell);
  const historyOf = historyPeek<Order>(shell, ({ id }) => shell.place.api.orders.history({ id }));
  const rereads = new Latest(shell.host.work);
  const query = (): OrderQuery => ({ ...chosen.state, owner, region: shell.state.region });
  const isFiltered = (): boolean => Object.keys(chosen.state.filters).length > 0;
  const list = new PagedList(shell, {
    get sort() {
      return chosen.state.sort;
    },
    read: (request) => shell.session.api.orders.page({ ...filterOf(query()), ...request }),
  });

  const requery: Requery = ({ filters, sort = chosen.state.sort }) => {
    // An action must never reach orders that the list no longer shows.
    if (filters) selection.clear();
    chosen.dispatch({ filters: withoutBlanks(filters ?? chosen.state.filters), sort });
    const words = listWords(query());
    if (words) shell.done(undefined, words);
    return list.restart();
  };

  function regionChanged(): void {
    const { region: _, ...filters } = chosen.state.filters;
    selection.clear();
    chosen.dispatch({ ...chosen.state, filters });
    list.restart();
  }

  /** A row whose status changed stays where it is. An order that is new here, or left the season, needs a new reading. */
  function orderChanged(order: Order): void {
    const row = list.state.rows.find(({ id }) => id === order.id);
    list.changed(order);
    selection.changed(order);
    if (row?.season === order.season) return;
    rereads.askSoon(settleMs, { ask: () => list.refresh(), answered() {}, failed: (error) => shell.fail(error) });
  }

  function selected(): Selected | undefined {
    return selection.count > 0 ? { selection, orders: selection.known(list.state.rows) } : undefined;
  }

  async function selectAll(): Promise<void> {
    if (selection.isAllMatches) return selection.clear();
    const [filter, words] = [filterOf(query()), listWords({ ...query(), sort: defaultSort })];
    selection.selectAll(await shell.session.api.orders.allIds(filter), filter, words);
  }

  function title(): string {
    const { region, season } = scopeOf(query());
    const showsRegion = can(shell.session.account.role, 'menu.region') && !(owner && region === 'all');
    const where = showsRegion && (region === 'all' ? 'all regions' : region);
    return joinText(' · ', 'Orders', owner?.name, where, season === 'all' ? 'all seasons' : `season ${season}`);
  }

  function advice(): string {
    if (isFiltered())
      return `Press ${keyOf('filter')} to change the filters, or ${keyOf('clearFilters')} to clear them.`;
    if (owner) {
      const archived = can(shell.session.account.role, 'menu.archive.list') && 'Search also finds archived orders.';
      return joinText(' ', 'No live order is in any region or season.', archived, `Press ${keyOf('back')} to go back.`);
    }
    const create = can(shell.session.account.role, 'order.create') && `${keyOf('newOrder')} to create an order`;
    return `Press ${joinText(', or ', `${keyOf('search')} to search every region and season`, create)}.`;
  }

  const look = (): ListLook<Order> => ({
    ...ordersLook(query(), historyOf),
    title: title(),
    empty: { title: 'No orders found', advice: advice() },
    list: list.state,
    selection,
    // A dialog under a narrow list leaves no room for a pane.
    pane: paneShown(pane.state, shell.state.size, shell.dialog !== undefined),
  });

  function actions(): Actions {
    const order = list.current;
    const moves = list.actions(rowsInView(look(), layoutOf(shell).body));
    return {
      ...moves,
      ...orderActions(shell, order, selected(), () => listedScope(query())),
      newOrder: () => openNewOrder(shell),
      open: order && (() => shell.open(orderScreen(shell, order, { reread: true }))),
      switchPane: order && (() => pane.dispatch(paneAfter(look().pane, shell.state.size))),
      filter: () => shell.showDialog(filterDialog(shell, query(), requery)),
      status: () => shell.showDialog(statusFilterDialog(shell, query(), requery)),
      filterPeriod: () => shell.showDialog(periodDialog(shell, query(), requery)),
      sort: () => shell.showDialog(orderSortDialog(shell, query(), requery)),
      clearFilters: isFiltered() ? () => requery({ filters: {} }) : undefined,
      select:
        order &&
        (() => {
          selection.toggle(order);
          return moves.down?.();
        }),
      selectAll: order && selectAll,
      unselect: selection.count > 0 && !mustBeRead(shell.state.notice) ? () => selection.clear() : undefined,
      refresh: () => void list.refresh(),
    };
  }

  const screen: Screen = {
    subject() {
      const orders = selected()?.orders;
      return { order: list.current, selection: orders && { orders, count: selection.count } };
    },
    regionChanged: owner ? undefined : regionChanged,
    orderChanged,
    actions,
    render: (size) => <ListView look={look()} size={size} />,
  };
  shell.open(screen);
  return list.restart();
}
