import { counted } from '../../domain/text.ts';
import type { BoardTask } from '../../resources/planning-bars.ts';
import { marks } from '../../resources/planning-charts.ts';
import { taskColumns } from '../../resources/planning-timeline.ts';
import { type Column, joinText } from '../../resources/view.ts';
import { gridLines, measure } from '../components/grid.ts';
import type { Size } from '../terminal/painter.ts';
import { muted, type Spans } from '../text/spans.ts';
import type { Board, BoardLane } from './board.ts';
import { topAround } from './steering.ts';

const rowsMeasured = 100;

export const agendaColumns = (showsDay: boolean): Column<BoardTask>[] => [
  {
    header: ' ',
    text: ({ conflicts }) => (conflicts.length > 0 ? marks.twice.text : ''),
    tone: () => marks.twice.style,
  },
  // The room gives way before the status does.
  ...taskColumns(showsDay, false).map((column) => (column.header === 'Room' ? { ...column, optional: true } : column)),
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
    top = topAround(index, top, rows.length, height - 1);
    const shown = rows.slice(top, top + height - 1);
    // The name stays above the tasks that are left of its list.
    const [first] = shown;
    if (first && first !== task) shown[0] = lanes.find(({ userId }) => userId === first.userId) ?? first;
    const listed = shown.filter((row) => 'id' in row);
    const measured = measure(columns, tasks.slice(0, rowsMeasured));
    const [header = [], ...lines] = gridLines({ columns, rows: listed, selected: task, measured, width });
    return [header, ...shown.map((row) => ('id' in row ? (lines[listed.indexOf(row)] ?? []) : headingOf(row)))];
  };
}
