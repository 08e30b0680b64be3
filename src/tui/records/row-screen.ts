import { can } from '../../domain/access/rights.ts';
import { recordHistory } from '../../resources/history.ts';
import { detailsOf } from '../../resources/view.ts';
import { detailLines } from '../components/details.ts';
import { historyLines } from '../components/history.ts';
import type { Sheet } from '../components/side-pane.ts';
import { sheetView } from '../screens/sheet-view.tsx';
import type { Screen } from '../shell/layers.ts';
import { poll } from '../shell/poll.ts';
import type { Shell } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { historyPeek } from '../state/history-peek.ts';
import { newer, type Row } from '../state/list.ts';
import { keysOf, subjectOf } from './actions.ts';
import type { ListContext, ListDescription } from './description.ts';

/** Gives each row's details, and its history to a role that may read it. */
export function sheets<Item extends Row>(shell: Shell, described: ListDescription<Item>): (item: Item) => Sheet {
  const { api, account } = shell.session;
  const { history } = described;
  const peek =
    history && can(account.role, history.right) && historyPeek<Item>(shell, (item) => history.read(api, item));
  return (item) => ({
    name: subjectOf(described, item),
    details: (width) => detailLines(detailsOf(described, item), width),
    history: peek ? (width) => historyLines(peek(item), history?.view ?? recordHistory, width) : undefined,
  });
}

/** One row in full, with the actions on it. Its changes reach the list that it was opened `from`. */
export function openRow<Item extends Row>(
  shell: Shell,
  described: ListDescription<Item>,
  row: Item,
  from?: ListContext<Item>,
): void {
  const item = shell.store(newer<Item>, row);
  const reads = new Latest(shell.host.work);
  const sheetOf = sheets(shell, described);
  const view = sheetView(shell, () => sheetOf(item.state));
  const { get, isBusy } = described;
  let hasFailed = false;

  function changed(saved: Item): void {
    item.dispatch(saved);
    from?.changed(saved);
  }

  const reread =
    get &&
    (() =>
      reads.ask({
        ask: () => get(shell.session.api, item.state),
        answered(read) {
          hasFailed = false;
          changed(read);
        },
        failed(error) {
          hasFailed = true;
          shell.fail(error);
        },
      }));

  const list: ListContext<Item> = {
    shell,
    described,
    values: {},
    filter: {},
    flags: undefined,
    isEmpty: false,
    added: async () => {},
    ...from,
    async refresh() {
      if (shell.screens.includes(screen)) await reread?.();
      await from?.refresh();
    },
    changed,
    removed(gone) {
      shell.close(screen);
      from?.removed(gone);
    },
  };
  const keys = keysOf(
    () => ({ list, row: item.state, selected: [] }),
    (action) => !('onList' in action),
  );
  const screen: Screen = {
    bindings: keys.bindings,
    actions: () => ({ ...view.actions(), ...keys.actions(), refresh: reread }),
    render: view.render,
  };
  shell.open(screen);
  if (isBusy && reread) poll(shell, screen, () => !hasFailed && isBusy(item.state), reread);
}
