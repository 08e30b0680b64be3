import { Chalk } from 'chalk';
import { Text } from 'ink';
import { createContext, memo, type ReactNode, useContext } from 'react';
import type { Span, Spans } from '../text/spans.ts';

export const ColorContext = createContext(true);

// The theme's own colours, but for its yellow, which on white would hide a warning about a dose. This amber reads on
// white and on black. NO_COLOR takes away hues, not dim, bold or inverse.
const chalk = new Chalk({ level: 2 });
const amber = chalk.ansi256(166);
const hues = { good: chalk.green, active: chalk.cyan, warning: amber, bad: chalk.red, muted: chalk.dim };

function styled({ text, tone, bold, inverse, underline }: Span, color: boolean): string {
  let style = tone && (color || tone === 'muted') ? hues[tone] : chalk;
  if (bold) style = style.bold;
  if (inverse) style = style.inverse;
  if (underline) style = style.underline;
  return style(text);
}

const Line = memo(({ text }: { text: string }) => <Text>{text || ' '}</Text>);

/** Draws lines that were already fitted. Ink neither cuts nor places them. */
export function Lines({ lines }: { lines: Spans[] }): ReactNode {
  const color = useContext(ColorContext);
  // biome-ignore lint/suspicious/noArrayIndexKey: a line is known by its place on the screen
  return lines.map((line, row) => <Line key={row} text={line.map((span) => styled(span, color)).join('')} />);
}
