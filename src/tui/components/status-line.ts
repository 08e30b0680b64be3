import type { Tone } from '../../resources/view.ts';
import type { Notice } from '../shell/state.ts';
import type { Size } from '../terminal/painter.ts';
import { muted, type Spans } from '../text/spans.ts';
import { paragraph } from '../text/wrap.ts';

const looks: Record<Notice['kind'], { mark: string; tone: Tone }> = {
  done: { mark: '✓', tone: 'good' },
  warning: { mark: '!', tone: 'warning' },
  error: { mark: '✗', tone: 'bad' },
};

/** One line, which grows as far as `height` for a message that needs it. */
export function statusLines(notice: Notice | undefined, { width, height }: Size): Spans[] {
  if (!notice) return [[]];
  const { mark, tone } = looks[notice.kind];
  const marked = (first: string, lines: Spans[]): Spans[] =>
    lines.map((line, row) => [{ ...line[0], text: row === 0 ? ` ${first} ` : '   ' }, ...line]);
  const lines = [
    ...marked(mark, paragraph(notice.text, width - 4, { tone })),
    ...marked('$', paragraph(notice.command, width - 4, { tone: 'muted' })),
  ];
  if (lines.length <= height) return lines;
  return [...lines.slice(0, height - 1), [muted(`   ${lines.length - height + 1} more lines need a taller window.`)]];
}
