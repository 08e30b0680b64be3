import { Chalk } from 'chalk';
import { Text } from 'ink';
import { createContext, memo, type ReactNode, useContext } from 'react';
import type { Span, Spans } from '../text/spans.ts';

export const ColorContext = createContext(true);

// The terminal's own 16 colours, which its theme keeps readable. NO_COLOR takes away hues, not bold or inverse.
const chalk = new Chalk({ level: 1 });
const hues = { good: chalk.green, active: chalk.cyan, warning: chalk.yellow, bad: chalk.red, muted: chalk.dim };

function styled({ text, tone, bold, inverse, underline }: Span, color: boolean): string {
  let style = tone && color ? hues[tone] : chalk;
  if (bold) style = style.bold;
  if (inverse) style = style.inverse;
  if (underline) style = style.underline;
  return style(text);
}

const Line = memo(({ text }: { text: string }) => <Text wrap="truncate-end">{text || ' '}</Text>);

/** Draws lines that were already fitted. One `Text` a line is twice as fast as a `Box` a cell. */
export function Lines({ lines }: { lines: Spans[] }): ReactNode {
  const color = useContext(ColorContext);
  // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place on the screen
  return lines.map((line, row) => <Line key={row} text={line.map((span) => styled(span, color)).join('')} />);
}
