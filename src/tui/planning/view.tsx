import type { ReactNode } from 'react';
import { views } from '../../domain/planning/period.ts';
import { counted } from '../../domain/text.ts';
import { daysChart, tasksIn } from '../../resources/planning-days.ts';
import { dayText, titleOf } from '../../resources/planning-timeline.ts';
import { joinText } from '../../resources/view.ts';
import { wideTerminal } from '../components/layout.ts';
import { inside, type Pane, Panes } from '../components/panes.tsx';
import { keyOf } from '../keys.ts';
import type { Shell } from '../shell/shell.ts';
import { clamp } from '../state/cursor.ts';
import type { Size } from '../terminal/painter.ts';
import { muted, type Spans, spread, widthOf } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { agenda } from './agenda.ts';
import type { Board } from './board.ts';
import { cursorContent, dayContent } from './details.ts';
import { spansOf } from './drawn.ts';
import type { Move } from './move.ts';
import type { Timeline } from './timeline.ts';
import { tooManyLines, troubleLines, whoseText } from './whose.ts';

/** Its frame, the tabs, two lines of headings and one lane. */
const leastBoardHeight = 6;
const leastDetailHeight = 6;

function tabsLine({ state: { view, plan, loading, failure }, tasks }: Board, width: number): Spans {
  const tabs = views.map((each) => {
    const text = `${keyOf(`${each}View`)} ${each}`;
    return each === view ? { text: `[${text}]`, bold: true, tone: 'active' as const } : muted(` ${text} `);
  });
  const { length } = plan.conflicts;
  const conflicts: Spans = length > 0 ? [{ text: ' · ' }, { text: counted(length, 'conflict'), tone: 'bad' }] : [];
  const counts = loading
    ? [muted('loading…')]
    : failure
      ? []
      : [{ text: counted(plan.days ? tasksIn(plan.days) : tasks.length, 'task') }, ...conflicts];
  const steps = muted(`  ${keyOf('periodBefore')} prev ${keyOf('periodAfter')} next `);
  if (widthOf([...tabs, steps, ...counts]) <= width) return spread([...tabs, steps], counts, width);
  const fits = widthOf([...tabs, ...counts]) <= width;
  return spread(tabs, fits ? counts : counts.slice(-1), width);
}

/** As many whole entries as fit the bottom edge. */
function legendText(entries: string[], width: number): string {
  const text = entries.join('  ');
  if (text.length <= width) return text;
  const short = entries.map((entry) => entry.replace(/^(A app|V val)\w+/, '$1'));
  return short.join('  ').length <= width ? short.join('  ') : legendText(short.slice(0, -1), width);
}

export function planningView(shell: Shell, board: Board, move: Move, timeline: Timeline): (size: Size) => ReactNode {
  const agendaLines = agenda(board);

  function boardPane(size: Size): Pane {
    const { view, whose, failure, loading, plan, cursor } = board.state;
    const { width, height } = inside(size);
    const pane = (lines: Spans[], note?: string): Pane => ({
      title: joinText(' · ', 'Planning', titleOf(board.state), whoseText(shell, whose)),
      width: size.width,
      lines: height > 3 ? [tabsLine(board, width), ...lines] : lines.slice(-height),
      note,
    });
    if (failure) return pane(troubleLines(failure, [], width));
    if (plan.days) {
      const shorter = { day: [], week: ['dayView'], agenda: ['dayView'], month: ['weekView', 'dayView'] } as const;
      const chart = daysChart(plan.days, width, cursor.day).map(spansOf);
      return pane(
        [...chart, [], ...tooManyLines([...shorter[view], 'filterWork'], width)],
        `Tasks a day · ${dayText(cursor.day)}`,
      );
    }
    const room = { width, height: height - 1 };
    if (view === 'agenda' ? board.task : board.lane) {
      if (view === 'agenda') return pane(agendaLines(room));
      const { lines, legend } = timeline.draw(view, room);
      return pane(lines, legendText(legend, width - 2));
    }
    const advice = `Nothing is planned in these days. ${keyOf('periodAfter')} shows the next, and ${keyOf('goToDate')} goes to a date.`;
    return pane(loading ? [] : [[], ...paragraph(advice, width)]);
  }

  return ({ width, height }) => {
    const { view, failure } = board.state;
    const dayWidth = width >= wideTerminal && view !== 'agenda' ? Math.floor(width / 2) : 0;
    const details = cursorContent(board, move.pending, inside({ width: width - dayWidth, height }).width);
    const usual = Math.max(leastDetailHeight, dayWidth && Math.round(height / 4));
    const wanted = clamp(Math.max(usual, details.lines.length + 2), 0, height - leastBoardHeight);
    const hasDetails = move.pending || (!failure && (view === 'agenda' ? board.task : board.lane));
    const below = hasDetails && !shell.dialog && wanted > 2 ? wanted : 0;
    const panes = [{ ...details, width: width - dayWidth }];
    if (dayWidth) panes.push({ ...dayContent(board, inside({ width: dayWidth, height: below })), width: dayWidth });
    return (
      <>
        <Panes panes={[boardPane({ width, height: height - below })]} height={height - below} />
        {below > 0 && <Panes panes={panes} height={below} />}
      </>
    );
  };
}
