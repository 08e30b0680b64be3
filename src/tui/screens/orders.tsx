import { can } from '../../domain/access/rights.ts';
import { regionName } from '../../domain/master-data/regions.ts';
import { statuses } from '../../domain/orders/status.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { joinText } from '../../resources/view.ts';
import { regionText } from '../components/header.ts';
import { roomOf } from '../components/layout.ts';
import { type Choice, choiceDialog } from '../dialogs/choice.ts';
import { keyOf } from '../keys.ts';
import type { Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { PagedList } from '../state/paged-list.ts';
import { orderScreen } from './order.tsx';
import { orderActions } from './order-actions.ts';
import { OrdersView } from './orders-view.tsx';

/** Whose orders a list shows, in every region and season. The home list has no subject. */
export interface Subject {
  name: string;
  filter: { customerId: number } | { roomId: number } | { ids: number[] };
}

/** Each word of the status filter, under the first status that it stands for. */
const statusChoices = Object.values(statuses).filter(
  ({ word }, index, all) => all.findIndex((each) => each.word === word) === index,
);
type StatusChoice = (typeof statusChoices)[number] | undefined;

/** Shows the list at once. The promise is kept when its first rows are there. */
export function openOrdersOf(shell: Shell, subject?: Subject): Promise<void> {
  const status = shell.value<StatusChoice>(undefined);
  const list = new PagedList(shell, {
    sort: { field: 'applicationScheduledDate', dir: 'desc' },
    read: (request) =>
      shell.session.api.orders.page({
        ...request,
        status: status.state?.word,
        ...(subject ? { ...subject.filter, region: 'all', season: 'all' } : { region: shell.state.region }),
      }),
  });

  function filterChanged(): void {
    list.restart();
    if (subject) return;
    const { region } = shell.state;
    const flags = ['--region', region === 'all' ? region : regionName(region)];
    if (status.state) flags.push('--status', status.state.word);
    shell.done(undefined, ['orders', 'list', ...flags]);
  }

  function chooseStatus(): void {
    const choices = [undefined, ...statusChoices].map(
      (choice): Choice => ({
        label: choice?.label ?? 'Any status',
        current: choice === status.state,
        take() {
          status.dispatch(choice);
          filterChanged();
        },
      }),
    );
    shell.showDialog(choiceDialog(shell, 'Status', choices));
  }

  function title(): string {
    const region = can(shell.session.account.role, 'menu.region') && regionText(shell.state.region);
    const scope = subject ? [subject.name, 'all seasons'] : [region, `season ${currentSeason}`];
    return joinText(' · ', 'Orders', status.state?.label, ...scope);
  }

  function advice(): string {
    if (status.state) return `None is ${status.state.label}. Press ${keyOf('status')} for another status.`;
    if (subject) return `There are none in any region or season. Press ${keyOf('back')} to go back.`;
    return `Press ${keyOf('search')} to search every region and season, or plan one with "planner orders create".`;
  }

  const screen: Screen = {
    subject: () => ({ order: list.current }),
    regionChanged: subject ? undefined : () => void list.restart(),
    orderChanged: (order) => list.changed(order),
    actions: () => ({
      ...list.actions(roomOf(shell).height - 1),
      ...orderActions(shell, list.current),
      open: list.current && (() => list.current && shell.open(orderScreen(shell, list.current, { reread: true }))),
      status: chooseStatus,
      refresh: () => void list.refresh(),
    }),
    render: (size) => <OrdersView title={title()} list={list.state} advice={advice()} size={size} />,
  };
  shell.open(screen);
  return list.restart();
}
