import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Shell } from '../shell/shell.ts';
import { currentOffers } from '../shell/shell-actions.ts';
import type { Size } from '../terminal/painter.ts';
import { paragraph } from '../text/wrap.ts';
import { footerLine, waitingLines } from './footer.ts';
import { fitsTerminal, layoutOf, smallestTerminal } from './layout.ts';
import { ColorContext, Lines } from './lines.tsx';
import { Panes } from './panes.tsx';

export function App({ shell, color }: { shell: Shell; color: boolean }): ReactNode {
  const { size } = shell.state;
  return (
    <ColorContext value={color}>
      <Box flexDirection="column">{fitsTerminal(size) ? <Frame shell={shell} /> : <TooSmall {...size} />}</Box>
    </ColorContext>
  );
}

function Frame({ shell }: { shell: Shell }): ReactNode {
  const { screens, dialog } = shell;
  const { waiting } = shell.state;
  const layout = layoutOf(shell);
  const { width } = layout.body;
  const footer = waiting && waiting !== 'briefly' ? waitingLines[waiting] : footerLine(currentOffers(shell), width);
  return (
    <>
      <Lines lines={layout.header} />
      {screens.at(-1)?.render(layout.body)}
      {dialog && (
        <Panes
          height={layout.dialog.length + 2}
          panes={[{ title: dialog.title, width, lines: layout.dialog, tone: 'active' }]}
        />
      )}
      <Lines lines={[...layout.status, footer]} />
    </>
  );
}

function TooSmall({ width, height }: Size): ReactNode {
  const needed = `${smallestTerminal.width}x${smallestTerminal.height}`;
  const text = `The terminal is too small: ${width}x${height}.\nMake it at least ${needed}, or press Ctrl+C to quit.`;
  return <Lines lines={paragraph(text, width)} />;
}
