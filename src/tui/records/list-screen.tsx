import { can } from '../../domain/access/rights.ts';
import { joinText } from '../../resources/view.ts';
import { layoutOf } from '../components/layout.ts';
import { type ListLook, ListView, rowsInView } from '../components/list-view.tsx';
import { type PaneChoice, paneAfter, paneShown } from '../components/side-pane.ts';
import { sortDialog } from '../dialogs/sort.ts';
import type { Values } from '../form/fields.ts';
import { keyOf } from '../keys.ts';
import type { Actions, Screen } from '../shell/layers.ts';
import { poll } from '../shell/poll.ts';
import type { Shell } from '../shell/shell.ts';
import { mustBeRead } from '../shell/state.ts';
import type { Row } from '../state/list.ts';
import { keysOf } from './actions.ts';
import type { ListContext, ListDescription } from './description.ts';
import { filterDialog } from './filter-dialog.ts';
import { Listing } from './listing.ts';
import { filterFields, filterFlags, filterOf, filterTexts, sortLabel, valuesOf } from './query.ts';
import { quickText } from './quick-text.ts';
import { openRow, sheets } from './row-screen.ts';

function titleOf<Item extends Row>({ shell, described, query }: Listing<Item>): string {
  const region = can(shell.session.account.role, 'menu.region') && valuesOf(described, query).region;
  return joinText(' · ', described.title, region ? (region === 'all' ? 'all regions' : String(region)) : false);
}

function adviceOf<Item extends Row>(
  { shell, described, query, isFiltered }: Listing<Item>,
  mayCreate: boolean,
): string {
  const { region } = valuesOf(described, query);
  const isNarrow = region && region !== 'all' && can(shell.session.account.role, 'menu.region');
  const ways = joinText(
    ', or ',
    isFiltered && `${keyOf('clearFilters')} to clear the filters`,
    isNarrow ? `${keyOf('region')} to look in another region` : false,
    mayCreate && `${keyOf('create')} to create one`,
  );
  return (!isFiltered && described.advice) || (ways && `Press ${ways}.`);
}

/**
 * Shows any described list at once, starting with `filters` as a form would hold them. The promise is kept when its
 * first rows are there.
 */
export function openList<Item extends Row>(
  shell: Shell,
  described: ListDescription<Item>,
  filters: Values = {},
): Promise<void> {
  const listing = new Listing(shell, described, filters);
  const { rows, picks } = listing;
  const pane = shell.value<PaneChoice | undefined>(undefined);
  const quick = quickText(listing);
  const sheetOf = sheets(shell, described);
  const sortLabels = Object.fromEntries(described.sorts.map((field) => [field, sortLabel(described, field)]));
  const has = {
    find: described.find !== undefined,
    filter: Object.keys(filterFields(described)).length > 0,
    sort: described.sorts.length > 0,
    select: Object.values(described.actions ?? {}).some((action) => action && 'onRows' in action),
  };

  const context = (): ListContext<Item> => ({
    shell,
    described,
    values: valuesOf(described, listing.query),
    filter: filterOf(described, listing.query),
    flags: filterFlags(described, listing.query),
    isEmpty: !rows.current,
    changed(item) {
      rows.changed(item);
      picks.remove(item);
    },
    async added(item) {
      await rows.refresh();
      if (rows.goTo(item.id, height())) return;
      const { notice } = shell.state;
      openRow(shell, described, item, context());
      shell.notify(notice);
    },
    removed: (item) => picks.remove(item),
    refresh: () => rows.refresh(),
  });
  const keys = keysOf(() => ({ list: context(), row: rows.current, selected: picks.items(rows.state.rows) }));

  function look(): ListLook<Item> {
    const { sort } = listing.query;
    const create = rows.current ? undefined : keys.bindings().create;
    const mayCreate = create !== undefined && !create.disabled?.({ session: shell.session });
    return {
      title: titleOf(listing),
      noun: described.noun,
      columns: described.columns,
      list: rows.state,
      sorted: { header: sortLabels[sort.field] ?? '', dir: sort.dir },
      filters: filterTexts(described, listing.query),
      selection: picks,
      // A dialog under a narrow list leaves no room for a pane.
      pane: paneShown(pane.state, shell.state.size, shell.dialog !== undefined),
      sheetOf,
      hints: Object.fromEntries(Object.entries(has).flatMap(([name, offered]) => (offered ? [[name, name]] : []))),
      lead: quick.lines,
      empty: { title: `No ${described.noun[1]} found`, advice: adviceOf(listing, mayCreate) },
    };
  }

  const height = (): number => rowsInView(look(), layoutOf(shell).body);
  const moves = (): Actions => rows.actions(height());

  function rowActions(row: Item): Actions {
    function select(): void | Promise<void> {
      picks.toggle(row);
      return moves().down?.();
    }
    return {
      open: () => (described.open ? described.open(row, context()) : openRow(shell, described, row, context())),
      switchPane: () => pane.dispatch(paneAfter(look().pane, shell.state.size, sheetOf(row).history !== undefined)),
      ...(has.select && { select, selectAll: () => listing.selectAll() }),
    };
  }

  function actions(): Actions {
    if (quick.isTyping()) return quick.actions(moves);
    const { text, sort: current } = listing.query;
    const sorting = { labels: sortLabels, current, take: (sort: typeof current) => listing.requery({ sort }) };
    return {
      ...moves(),
      ...(rows.current && rowActions(rows.current)),
      ...(has.find && { find: quick.start, search: undefined }),
      ...(has.filter && { filter: () => shell.showDialog(filterDialog(listing)) }),
      ...(has.sort && { sort: () => shell.showDialog(sortDialog(shell, sorting)) }),
      ...(text && { back: () => listing.requery({ text: '' }) }),
      clearFilters: listing.isFiltered ? () => listing.requery({ filters: {}, text: '' }) : undefined,
      unselect: picks.count > 0 && !mustBeRead(shell.state.notice) ? () => picks.reset() : undefined,
      refresh: () => void rows.refresh(),
      ...keys.actions(),
    };
  }

  const screen: Screen = {
    actions,
    bindings: keys.bindings,
    labels: () => ({
      submit: 'done',
      // The footer's room goes to the actions, where there are any.
      ...(described.actions && { open: '' }),
      ...((quick.isTyping() || listing.query.text) && { back: 'clear' }),
    }),
    get type() {
      return quick.isTyping() ? quick.type : undefined;
    },
    regionChanged() {
      const { region: _, ...others } = listing.query.filters;
      if ('region' in described.filters) listing.choose({ filters: others });
    },
    render: (size) => <ListView look={look()} size={size} />,
  };
  shell.open(screen);
  const { isBusy } = described;
  const isDue = (): boolean =>
    !rows.state.loading && !rows.state.failure && (!!shell.state.task || rows.state.rows.some((row) => isBusy?.(row)));
  if (isBusy) poll(shell, screen, isDue, () => rows.refresh());
  return rows.restart();
}
