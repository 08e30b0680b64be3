import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Api } from '../../api/client.ts';
import type { Right } from '../../domain/access/rights.ts';
import { asPlannerError, isRefusalOfOne, PlannerError } from '../../domain/errors.ts';
import { capitalized, counted } from '../../domain/text.ts';
import { joinText } from '../../resources/view.ts';
import { runInDialog } from '../dialogs/batch.ts';
import { confirmDialog } from '../dialogs/confirm.ts';
import type { Row } from '../state/list.ts';
import { errorText } from '../text/messages.ts';
import { mostNamed, namesText, outcomeText } from '../text/selections.ts';
import { bold, type Spans, space } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { refusalOfRow, subjectOf } from './actions.ts';
import type { ListAction, ListContext } from './description.ts';

export interface RowChange<Item> {
  /** "disable" */
  verb: string;
  /** "disabled" */
  done: string;
  help: string;
  right?: Right;
  /** What follows from it, for the question. */
  effect?: string | ((items: Item[]) => string);
  whyNot?(item: Item): string | false | undefined;
  send(api: Api, item: Item): Promise<Item>;
  /** The row is gone afterwards. */
  removes?: boolean;
  /** The words of the command that does the same to these. */
  command?(items: Item[]): string[] | undefined;
}

async function changeOne<Item extends Row>(
  change: RowChange<Item>,
  item: Item,
  list: ListContext<Item>,
): Promise<void> {
  const { shell, described } = list;
  try {
    const saved = await change.send(shell.session.api, item);
    if (change.removes) list.removed(item);
    else list.changed({ ...item, ...saved });
  } catch (error) {
    const { code, message, errors, hint } = asPlannerError(error);
    const failed = `Failed to ${change.verb} ${described.noun[0]} ${described.nameOf(item)}`;
    throw new PlannerError(code, `${failed}\n${message}`, { errors, hint });
  }
}

function failureLines(text: string, width: number): Spans[] {
  return paragraph(text, width - 2).map((line, row) =>
    row === 0 ? [{ ...bold(`✗ ${line[0]?.text}`), tone: 'bad' }] : [space(2), ...line],
  );
}

/** Each is changed by itself. Whichever is not changed stays selected. */
async function changeMany<Item extends Row>(
  change: RowChange<Item>,
  items: Item[],
  list: ListContext<Item>,
): Promise<void> {
  const { shell, described } = list;
  const [changed, failures]: [Item[], string[]] = [[], []];
  const tried = (): number => changed.length + failures.length;
  const stopped = shell.value(false);
  async function run(): Promise<void> {
    for (const item of items) {
      // An embedded workspace answers without ever yielding, which would keep out the frames and the Esc key.
      await nextTurn();
      if (stopped.state || shell.host.work.ended) break;
      try {
        await changeOne(change, item, list);
        changed.push(item);
      } catch (error) {
        failures.push(errorText(error));
        stopped.dispatch(stopped.state || !isRefusalOfOne(error));
      }
    }
    if (change.removes || failures.length > 0) await list.refresh();
  }
  await runInDialog(shell, {
    noun: described.noun,
    run,
    progress: () => ({ tried: tried(), total: items.length, failed: failures.length }),
    stop: () => stopped.dispatch(true),
    report: (width) => failures.flatMap((text) => failureLines(text, width)),
  });
  const counts = { changed: changed.length, failed: failures.length, untried: items.length - tried() };
  const words = changed.length > 0 && changed.length <= mostNamed ? change.command?.(changed) : undefined;
  const outcome = outcomeText(counts, described.noun, change.done);
  if (changed.length < items.length) shell.done(undefined, words, [outcome]);
  else shell.done(outcome, words);
}

/** An action on the row or on the selection, which asks first. */
export function eachRow<Item extends Row>(change: RowChange<Item>): ListAction<Item> {
  const { verb, done, help, right, whyNot, effect } = change;
  return {
    help,
    label: verb,
    right,
    writes: true,
    whyNot,
    onRows(rows, list) {
      const { shell, described } = list;
      const { noun, nameOf } = described;
      const items = rows.filter((row) => !refusalOfRow(change, row));
      const only = rows.length === 1 ? rows[0] : undefined;
      const others = rows.length - items.length;
      async function confirm(): Promise<void> {
        if (!only) return void shell.host.work.track(changeMany(change, items, list));
        try {
          await changeOne(change, only, list);
        } catch (error) {
          if (asPlannerError(error).code !== 'conflict') throw error;
          // The question was about the row as it no longer is.
          await list.refresh();
          return shell.fail(error);
        }
        if (change.removes) await list.refresh();
        shell.done(`${subjectOf(described, only)} was ${done}`, change.command?.(items));
      }
      shell.showDialog(
        confirmDialog(shell, {
          title: `${capitalized(verb)} ${only ? `the ${noun[0]}` : counted(items.length, ...noun)}?`,
          text: joinText(
            '\n',
            namesText(items.map(nameOf)),
            typeof effect === 'function' ? effect(items) : effect,
            others > 0 && `It does not apply to ${counted(others, 'other')}.`,
          ),
          confirm,
        }),
      );
    },
  };
}
