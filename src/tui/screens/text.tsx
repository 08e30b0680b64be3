import { roomOf } from '../components/layout.ts';
import { inside, Panes } from '../components/panes.tsx';
import type { Screen } from '../shell/layers.ts';
import type { Shell } from '../shell/shell.ts';
import { scroll } from '../state/scroll.ts';
import type { Spans } from '../text/spans.ts';

/** For reading what a pane had no room for. */
export function textScreen(shell: Shell, title: string, linesAt: (width: number) => Spans[]): Screen {
  const view = scroll(shell);
  return {
    actions() {
      const { width, height } = roomOf(shell);
      return view.actions(linesAt(width).length, height);
    },
    render(size) {
      const { width, height } = inside(size);
      const all = linesAt(width);
      const lines = all.slice(view.top(all.length, height));
      const note = view.note(all.length, height);
      return <Panes panes={[{ title, note, width: size.width, lines }]} height={size.height} />;
    },
  };
}
