import { counted } from '../../domain/text.ts';
import type { BoardTask } from '../../resources/planning-bars.ts';
import { marks } from '../../resources/planning-charts.ts';
import { taskColumns } from '../../resources/planning-timeline.ts';
import { type Column, joinText } from '../../resources/view.ts';
import { gridLines, measure } from '../components/grid.ts';
import { moveCursor } from '../state/cursor.ts';
import type { Size } from '../terminal/painter.ts';
import { muted, type Spans } from '../text/spans.ts';
import type { Board, BoardLane } from './board.ts';

const rowsMeasured = 100;

export const agendaColumns = (showsDay: boolean): Column<BoardTask>[] => [
  {
    header: ' ',
    text: ({ conflicts }) => (conflicts.length > 0 ? marks.twice.text : ''),
    tone: () => marks.twice.style,
  },
  ...taskColumns(showsDay, false),
];

function headingOf({ name, username, userId, tasks }: BoardLane): Spans {
  return [
    { text: name, bold: true, tone: userId === null ? 'warning' : 'active' },
    muted(`  ${joinText(' · ', username, counted(tasks.length, 'task'))}`),
  ];
}

/** Draws a line a task, under the name of each person who has any. */
export function agenda(board: Board): (room: Size) => Spans[] {
  const columns = agendaColumns(true);
  let top = 0;
  return ({ width, height }) => {
    const { task, tasks, lanes } = board;
    const rows = lanes.flatMap((lane) => (lane.tasks.length > 0 ? [lane, ...lane.tasks] : []));
    const index = task ? rows.indexOf(task) : 0;
    // The line above the cursor stays in view, since it may be the name.
    top = moveCursor({ index, top: Math.min(top, index - 1) }, 0, rows.length, height - 1).top;
    const shown = rows.slice(top, top + height - 1);
    const listed = shown.filter((row) => 'id' in row);
    const measured = measure(columns, tasks.slice(0, rowsMeasured));
    const [header = [], ...lines] = gridLines({ columns, rows: listed, selected: task, measured, width });
    return [header, ...shown.map((row) => ('id' in row ? (lines[listed.indexOf(row)] ?? []) : headingOf(row)))];
  };
}
