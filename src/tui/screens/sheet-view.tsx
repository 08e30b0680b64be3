import { joinText } from '../../resources/view.ts';
import { historyTitle } from '../components/history.ts';
import { layoutOf, wideTerminal } from '../components/layout.ts';
import { inside, type Pane, Panes } from '../components/panes.tsx';
import type { Sheet } from '../components/side-pane.ts';
import { keyOf } from '../keys.ts';
import type { Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { scroll } from '../state/scroll.ts';
import type { Size } from '../terminal/painter.ts';
import { bold } from '../text/spans.ts';

function panesOf({ name, title = name, details, history }: Sheet, historyOnly: boolean, size: Size): Pane[] {
  const room = (width: number): number => inside({ ...size, width }).width;
  if (!history) return [{ title, width: size.width, lines: details(room(size.width)) }];
  if (size.width < wideTerminal) {
    const width = room(size.width);
    const past = [[bold(historyTitle)], ...history(width)];
    return [{ title, width: size.width, lines: historyOnly ? past : [...details(width), [], ...past] }];
  }
  const left = Math.ceil(size.width / 2);
  const right = size.width - left;
  return [
    { title, width: left, lines: details(room(left)) },
    { title: historyTitle, width: right, lines: history(room(right)) },
  ];
}

/** One record on a whole screen. On a narrow terminal, its history can have the screen to itself. */
export function sheetView(shell: Shell, sheet: () => Sheet): Pick<Screen, 'actions' | 'render'> {
  const view = scroll(shell);
  const historyOnly = shell.value(false);
  const switches = ({ width }: Size): boolean => width < wideTerminal && sheet().history !== undefined;
  return {
    actions() {
      const { body } = layoutOf(shell);
      const longest = Math.max(...panesOf(sheet(), historyOnly.state, body).map(({ lines }) => lines.length));
      const moves = view.actions(longest, inside(body).height);
      function switchPane(): void {
        historyOnly.dispatch(!historyOnly.state);
        moves.first?.();
      }
      return { ...moves, switchPane: switches(body) ? switchPane : undefined };
    },
    render(size) {
      const { height } = inside(size);
      const other = switches(size) && `${keyOf('switchPane')} ${historyOnly.state ? 'details' : 'history'}`;
      const panes = panesOf(sheet(), historyOnly.state, size).map(({ lines, ...pane }) => ({
        ...pane,
        lines: lines.slice(view.top(lines.length, height)),
        note: joinText(' · ', other, view.note(lines.length, height)),
      }));
      return <Panes panes={panes} height={size.height} />;
    },
  };
}
