import type { ReactNode } from 'react';
import type { Tone } from '../../resources/view.ts';
import type { Size } from '../terminal/painter.ts';
import { bold, clip, fitted, type Span, type Spans, widthOf } from '../text/spans.ts';
import { Lines } from './lines.tsx';

export interface Pane {
  title: string;
  /** Set into the bottom edge. */
  note?: string;
  width: number;
  lines: Spans[];
  tone?: Tone;
  /** Takes the lowest `height` lines of this one's place. */
  under?: Omit<Pane, 'width'> & { height: number };
}

/** The room within a pane's edges and margins. */
export function inside({ width, height }: Size): Size {
  return { width: width - 4, height: height - 2 };
}

function framed({ under, ...pane }: Pane, height: number): Spans[] {
  const { title, note, width, lines, tone = 'muted' } = pane;
  if (under) return [...framed(pane, height - under.height), ...framed({ ...under, width }, under.height)];
  const edge = (text: string): Span => ({ text, tone });
  const rule = (label: Spans): string => '─'.repeat(width - 3 - widthOf(label));
  const top = clip([bold(` ${title} `)], width - 4);
  const bottom = clip(note ? [{ text: ` ${note} ` }] : [], width - 4);
  const room = inside({ width, height });
  return [
    [edge('╭─'), ...top, edge(`${rule(top)}╮`)],
    ...Array.from({ length: room.height }, (_, row) => [
      edge('│ '),
      ...fitted(lines[row] ?? [], room.width),
      edge(' │'),
    ]),
    [edge(`╰${rule(bottom)}`), ...bottom, edge('─╯')],
  ];
}

/** Framed panes, side by side. */
export function Panes({ panes, height }: { panes: Pane[]; height: number }): ReactNode {
  const frames = panes.map((pane) => framed(pane, height));
  return <Lines lines={Array.from({ length: height }, (_, row) => frames.flatMap((frame) => frame[row] ?? []))} />;
}
