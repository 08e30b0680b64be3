import { asPlannerError, PlannerError } from '../../domain/errors.ts';
import { capitalized, counted } from '../../domain/text.ts';
import { actionMenu, type MenuAction } from '../dialogs/action-menu.ts';
import { allOf, type Guard, needsRight, needsWriting } from '../keys/binding.ts';
import { type ActionName, actionNames, bindings } from '../keys.ts';
import type { Action, Actions, Dialog, Layer } from '../shell/layers.ts';
import type { Row } from '../state/list.ts';
import type { ListAction, ListContext, ListDescription } from './description.ts';

/** What the keys of a list, or of one row's screen, would act on. */
interface Aim<Item extends Row> {
  list: ListContext<Item>;
  row: Item | undefined;
  selected: Item[];
}

export function subjectOf<Item extends Row>({ noun, nameOf }: ListDescription<Item>, item: Item): string {
  return `${capitalized(noun[0])} ${nameOf(item)}`;
}

export function refusalOfRow<Item extends Row>(
  { whyNot }: Pick<ListAction<Item>, 'whyNot'>,
  item: Item,
): PlannerError | undefined {
  try {
    const why = whyNot?.(item);
    return why ? new PlannerError('invalid', why) : undefined;
  } catch (error) {
    return asPlannerError(error);
  }
}

function rowsOf<Item extends Row>(action: ListAction<Item>, { row, selected }: Aim<Item>): Item[] {
  if ('onRows' in action && selected.length > 0) return selected;
  return row ? [row] : [];
}

/** A selection is refused only when the action applies to none of it. */
function misfit<Item extends Row>(action: ListAction<Item>, aim: Aim<Item>): PlannerError | undefined {
  if ('onList' in action) {
    const why = (aim.list.isEmpty && action.whenEmpty) || action.whyNotNow?.();
    return why ? new PlannerError('usage', why) : undefined;
  }
  const rows = rowsOf(action, aim);
  const [first] = rows;
  const { noun } = aim.list.described;
  if (!first) return new PlannerError('usage', `No ${noun[0]} is selected.`);
  if (rows.some((row) => !refusalOfRow(action, row))) return undefined;
  if (rows.length === 1) return refusalOfRow(action, first);
  return new PlannerError('invalid', `It applies to none of the ${counted(rows.length, ...noun)}.`);
}

/** "Disable rooms" is "Disable the room" while nothing is selected. */
function helpOf<Item extends Row>(action: ListAction<Item>, { list, selected }: Aim<Item>): string {
  const [one, many] = list.described.noun;
  const isOnOne = 'onRows' in action && selected.length === 0;
  return isOnOne ? action.help.replace(new RegExp(`(?<=^\\w+ )${many}\\b`), `the ${one}`) : action.help;
}

function guardOf<Item extends Row>(action: ListAction<Item>, aim: Aim<Item>): Guard {
  const { right, writes } = action;
  const help = helpOf(action, aim);
  const doing = help.charAt(0).toLowerCase() + help.slice(1);
  return allOf(...(writes ? [needsWriting] : []), ...(right ? [needsRight(right, doing)] : []), () =>
    misfit(action, aim),
  );
}

function run<Item extends Row>(action: ListAction<Item>, aim: Aim<Item>): ReturnType<Action> {
  if ('onList' in action) return action.onList(aim.list);
  return 'onRows' in action ? action.onRows(rowsOf(action, aim), aim.list) : aim.row && action.onRow(aim.row, aim.list);
}

type Named<Item extends Row> = [ActionName, ListAction<Item>][];

function bindingsOf<Item extends Row>(named: Named<Item>, aim: Aim<Item>): ReturnType<Required<Layer>['bindings']> {
  return Object.fromEntries(
    named.map(([name, action]) => {
      const { label = bindings[name].label } = action;
      return [name, { help: helpOf(action, aim), label, disabled: guardOf(action, aim) }];
    }),
  );
}

function menuOf<Item extends Row>(named: Named<Item>, aim: Aim<Item>): Dialog {
  const { list, row, selected } = aim;
  const { shell, described } = list;
  const offered =
    selected.length > 0
      ? named.filter(([, action]) => 'onRows' in action)
      : named.toSorted(([, a], [, b]) => Number('onList' in a) - Number('onList' in b));
  const listed = offered.map(([name, action]): MenuAction => {
    const refusal = guardOf(action, aim)({ session: shell.session });
    return { name, label: helpOf(action, aim), note: refusal?.message, refusal, run: () => run(action, aim) };
  });
  const one = row ? subjectOf(described, row) : described.title;
  const title = selected.length > 0 ? `${counted(selected.length, ...described.noun)} selected` : one;
  return { ...actionMenu(shell, title, listed), bindings: () => bindingsOf(offered, aim) };
}

/** A description's actions as a layer answers them. */
export function keysOf<Item extends Row>(
  aimOf: () => Aim<Item>,
  wanted: (action: ListAction<Item>) => boolean = () => true,
): Required<Pick<Layer, 'actions' | 'bindings'>> {
  const namedIn = ({ list }: Aim<Item>): Named<Item> =>
    actionNames.flatMap((name): Named<Item> => {
      const action = list.described.actions?.[name];
      return action && wanted(action) ? [[name, action]] : [];
    });
  return {
    bindings: () => bindingsOf(namedIn(aimOf()), aimOf()),
    actions(): Actions {
      const aim = aimOf();
      const named = namedIn(aim);
      return {
        ...Object.fromEntries(named.map(([name, action]) => [name, () => run(action, aim)])),
        rowMenu: named.length > 0 ? () => aim.list.shell.showDialog(menuOf(named, aim)) : undefined,
      };
    },
  };
}
