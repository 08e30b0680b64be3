import type { ReactNode } from 'react';
import { PlannerError } from '../../domain/errors.ts';
import { counted } from '../../domain/text.ts';
import { joinText } from '../../resources/view.ts';
import { cellWidth, safeText } from '../../terminal/text.ts';
import { regionText } from '../components/header.ts';
import { layoutOf } from '../components/layout.ts';
import { failureLines } from '../components/list.ts';
import { inside, Panes } from '../components/panes.tsx';
import { pickDialog } from '../dialogs/pick.ts';
import { allOf, needsWriting } from '../keys/binding.ts';
import { keyOf } from '../keys.ts';
import type { Actions, Dialog } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { clamp, moveActions, moveCursor } from '../state/cursor.ts';
import type { Size } from '../terminal/painter.ts';
import { ranked } from '../text/match.ts';
import { bold, fitted, muted, type Spans, space } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';
import { Board, type Cell, cellName, providerText } from './board.ts';
import { emptyDialog, messageDialog, openSpread } from './board-dialogs.ts';

const narrowestCell = 14;
const longestMessage = 350;

/** The pane has room for any message, unless that would leave the grid no rows. */
function paneHeight({ width, height }: Size): number {
  const whole = Math.ceil(longestMessage / (width - 12)) + 2;
  return height - whole >= 7 ? whole : height >= 9 ? 3 : 0;
}

const rowsInView = (size: Size): number => Math.max(1, size.height - paneHeight(size) - 3);

function gridOf(board: Board, size: Size): { lines: Spans[]; more: string } {
  const { providers, crops, rows, column } = board.state;
  const { width } = inside(size);
  const longest = Math.max(8, ...providers.map((each) => cellWidth(safeText(providerText(each)))));
  const left = Math.min(longest, Math.floor(width / 3)) + 2;
  const count = clamp(Math.floor((width - left) / narrowestCell), 1, crops.length);
  const cells = Math.floor((width - left) / count) - 2;
  const first = Math.max(0, column - count + 1);
  const shown = crops.slice(first, first + count);
  const { index, top } = moveCursor(rows, 0, providers.length, rowsInView(size));

  const header = [
    ...fitted([bold('  Provider')], left),
    ...shown.flatMap(({ name }) => [space(2), ...fitted([bold(name)], cells)]),
  ];
  const lines = providers.slice(top, top + rowsInView(size)).map((provider, row): Spans => {
    const isRow = top + row === index;
    const name = { text: `${isRow ? '>' : ' '} ${providerText(provider)}`, bold: isRow };
    const messages = shown.flatMap((crop): Spans => {
      const { message } = board.cell(provider, crop);
      const text = fitted([message ? { text: message.replace(/\s+/g, ' ') } : muted('·')], cells);
      const isHere = isRow && crop === crops[column];
      return isHere ? [bold(' >'), ...text.map((span) => ({ text: span.text, inverse: true }))] : [space(2), ...text];
    });
    return [...fitted([name], left), ...messages];
  });
  const more = joinText(
    ' ',
    first > 0 && '←',
    count < crops.length && 'more crops',
    first + count < crops.length && '→',
  );
  return { lines: [header, ...lines], more };
}

function BoardView({ board, size }: { board: Board; size: Size }): ReactNode {
  const { providers, rows, failure, isRead } = board.state;
  const { width } = inside(size);
  const title = `Recommendations · ${regionText(board.shell.state.region)}`;
  const cell = board.current;
  if (failure || !cell) {
    const none = `This region has no ${providers.length === 0 ? 'provider' : 'crop'}. ${keyOf('region')} looks in another.`;
    const lines = failure ? failureLines(failure, width) : isRead ? [[], ...paragraph(none, width)] : [];
    return <Panes panes={[{ title, width: size.width, lines }]} height={size.height} />;
  }
  const { lines, more } = gridOf(board, size);
  const note = joinText(' · ', more, `${rows.index + 1} of ${counted(providers.length, 'provider')}`);
  const height = paneHeight(size);
  const message = cell.message ? paragraph(cell.message, width) : [[muted('No recommendation.')]];
  const rest = message.length > height - 2 ? `${keyOf('editCell')} shows all` : undefined;
  const under = height > 0 ? { title: cellName(cell), lines: message, note: rest, height } : undefined;
  return <Panes panes={[{ title, note, width: size.width, lines, under }]} height={size.height} />;
}

export function openBoard(shell: Shell): Promise<void> {
  const board = new Board(shell);
  const height = (): number => rowsInView(layoutOf(shell).body);
  const hasMessage = allOf(needsWriting, () =>
    board.current?.message ? undefined : new PlannerError('usage', 'The cell has no message.'),
  );

  function providerDialog(): Dialog {
    const { providers, rows } = board.state;
    return pickDialog(shell, {
      title: 'Go to a provider',
      prompt: 'Name or plant',
      empty: () => 'No provider has such a name.',
      rows: (text) =>
        ranked(text, providers, (each) => [providerText(each)], 4).map((provider) => ({
          line: [{ text: providerText(provider) }],
          take: () => board.move(providers.indexOf(provider) - rows.index, 0, height()),
        })),
    });
  }

  const cellActions = (cell: Cell): Actions => ({
    ...moveActions((by) => board.move(by, 0, height()), height()),
    left: () => board.move(0, -1, height()),
    right: () => board.move(0, 1, height()),
    editCell: () => shell.showDialog(messageDialog(board, cell)),
    emptyCell: () => shell.showDialog(emptyDialog(board, cell)),
    spreadCell: () => openSpread(board, cell),
    findProvider: () => shell.showDialog(providerDialog()),
    search: undefined,
  });

  shell.open({
    actions: () => ({
      ...(board.current && !board.state.failure && cellActions(board.current)),
      refresh: () => board.read(),
    }),
    bindings: () => ({ emptyCell: { disabled: hasMessage }, spreadCell: { disabled: hasMessage } }),
    regionChanged: () => void board.read(),
    render: (size) => <BoardView board={board} size={size} />,
  });
  return board.read();
}
