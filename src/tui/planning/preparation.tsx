import { periodFields } from '../../api/routes/planning.ts';
import { isDay } from '../../domain/days.ts';
import { addDays, daysBetween, type Period, periodErrors, periodOf, todayOf } from '../../domain/planning/period.ts';
import { counted } from '../../domain/text.ts';
import { type PickList, pickSheet, pickSummary } from '../../resources/planning-pick-list.ts';
import { titleOf } from '../../resources/planning-timeline.ts';
import { joinText } from '../../resources/view.ts';
import { today } from '../components/calendar.ts';
import { roomOf } from '../components/layout.ts';
import { inside, Panes } from '../components/panes.tsx';
import { formDialog } from '../form/layers.tsx';
import { keyOf } from '../keys.ts';
import type { Shell } from '../shell/shell.ts';
import { Latest } from '../shell/work.ts';
import { scroll } from '../state/scroll.ts';
import { bold, muted, type Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { spansOf } from './drawn.ts';
import {
  everyone,
  filterDialog,
  filterOf,
  flagsOfWhose,
  providersOf,
  troubleLines,
  type Whose,
  whoseText,
} from './whose.ts';

interface State {
  period: Period;
  whose: Whose;
  picked?: PickList;
  failure?: unknown;
}

/** `head` stays in view while `body` scrolls, so that a dose is never seen without its warning. */
function sheetOf({ picked, failure }: State, width: number): { head: Spans[]; body: Spans[] } {
  if (failure) return { head: [], body: troubleLines(failure, ['dayView', 'chooseDays', 'filterWork'], width) };
  if (!picked) return { head: [[muted('loading…')]], body: [] };
  const { orders, missing, warning } = pickSummary(picked);
  if (orders === 0) {
    const advice = `${keyOf('periodAfter')} shows the next days, and ${keyOf('chooseDays')} chooses others.`;
    return { head: [], body: [[], [bold('Nothing is to be applied in these days')], [], ...paragraph(advice, width)] };
  }
  const head = [
    [{ text: `${counted(orders, 'order')} to apply` }],
    ...paragraph(warning && `! ${warning}`, width, { tone: 'warning' }),
    [],
  ];
  return {
    head,
    body: [...pickSheet(picked.lines, width).map(spansOf), ...(missing ? [[], ...paragraph(missing, width)] : [])],
  };
}

/** The pick list of materials, at first for a week from today. */
export async function openPreparation(shell: Shell): Promise<void> {
  const store = shell.patchable<State>({
    period: periodOf('agenda', today()),
    whose: everyone,
  });
  const latest = new Latest(shell.host.work);
  let view = scroll(shell);
  let laid: { state: State; width: number; sheet: ReturnType<typeof sheetOf> } | undefined;

  function sheet(width: number): ReturnType<typeof sheetOf> {
    if (laid?.state !== store.state || laid.width !== width)
      laid = { state: store.state, width, sheet: sheetOf(store.state, width) };
    return laid.sheet;
  }

  function load(change: Partial<State> = {}): Promise<void> {
    store.dispatch({ ...change, picked: undefined, failure: undefined });
    const { period, whose } = store.state;
    return latest.ask({
      ask: () => shell.session.api.planning.pickList({ ...filterOf(shell, whose), ...period }),
      answered: (picked) => store.dispatch({ picked }),
      failed: (failure) => store.dispatch({ failure }),
    });
  }

  async function show(change: Partial<State>): Promise<void> {
    view = scroll(shell);
    await load(change);
    const { period, whose } = store.state;
    shell.done(undefined, [
      'materials',
      'pick-list',
      '--from',
      period.from,
      '--to',
      period.to,
      ...flagsOfWhose(shell, whose),
    ]);
  }

  const length = (): number => daysBetween(store.state.period.from, store.state.period.to) + 1;
  const from = (day: string): Promise<void> => show({ period: periodOf('agenda', day, length()) });
  const fromToday = async (): Promise<void> => from(todayOf(await providersOf(shell, store.state.whose), new Date()));

  function chooseDays(): void {
    const fields = {
      from: { ...periodFields.from, required: true },
      to: { ...periodFields.to, help: 'this day included; one day, if empty' },
    };
    const asPeriod = ({ from, to }: Record<string, unknown>): Period => ({
      from: String(from),
      to: String(to ?? from),
    });
    shell.showDialog(
      formDialog(shell, {
        title: 'Which days?',
        sections: [{ fields }],
        verb: 'show',
        disposable: true,
        check: (input) => (Object.values(asPeriod(input)).every(isDay) ? periodErrors(asPeriod(input)) : []),
        send: asPeriod,
        sent: (period) => show({ period }),
      }),
    );
  }

  shell.open({
    regionChanged: () => void load(),
    actions() {
      const { period, whose } = store.state;
      const room = roomOf(shell);
      const { head, body } = sheet(room.width);
      return {
        ...view.actions(body.length, room.height - head.length),
        chooseDays,
        filterWork: () => shell.showDialog(filterDialog(shell, whose, (chosen) => show({ whose: chosen }))),
        today: fromToday,
        periodBefore: () => from(addDays(period.from, -length())),
        periodAfter: () => from(addDays(period.from, length())),
        dayView: () => show({ period: periodOf('day', period.from) }),
        weekView: () => show({ period: periodOf('week', period.from) }),
        refresh: () => load(),
      };
    },
    render(size) {
      const { period, whose } = store.state;
      const { width, height } = inside(size);
      const { head, body } = sheet(width);
      const rows = height - head.length;
      const top = view.top(body.length, rows);
      const title = joinText(' · ', 'Preparation', titleOf({ view: 'agenda', period }), whoseText(shell, whose));
      const pane = {
        title,
        note: view.note(body.length, rows),
        width: size.width,
        lines: [...head, ...body.slice(top, top + height)],
      };
      return <Panes panes={[pane]} height={size.height} />;
    },
  });
  await fromToday().catch((failure: unknown) => store.dispatch({ failure }));
}
