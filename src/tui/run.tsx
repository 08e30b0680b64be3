import { setImmediate as nextTurn } from 'node:timers/promises';
import { render } from 'ink';
import type { Api } from '../api/client.ts';
import { orderByNumber } from '../api/lookups.ts';
import { App } from './components/app.tsx';
import { orderScreen } from './screens/order.tsx';
import { openOrdersOf } from './screens/orders.tsx';
import { searchScreen } from './screens/search.tsx';
import { openSession } from './session.ts';
import { pressKeys } from './shell/keyboard.ts';
import { Shell } from './shell/shell.ts';
import { Work } from './shell/work.ts';
import { listenToKeys } from './terminal/listen.ts';
import { Painter, sizeOf } from './terminal/painter.ts';
import { takeOver } from './terminal/take-over.ts';

export interface TuiOptions {
  api: Api;
  /** The profile's name, for the header. */
  profile: string;
  readOnly: boolean;
  start: { screen: 'orders' | 'search' } | { order: number };
  color: boolean;
  stdin: NodeJS.ReadStream;
  stdout: NodeJS.WriteStream;
}

export interface RunningTui {
  /** Kept when every key has been acted on, every answer has come and the screen is drawn. */
  idle(): Promise<void>;
  /** Settled once the terminal has been given back. */
  ended: Promise<void>;
}

export async function runTui(options: TuiOptions): Promise<void> {
  await (await startTui(options)).ended;
}

/** Whatever refuses the start, such as an unknown order, is thrown before the terminal is touched. */
export async function startTui(options: TuiOptions): Promise<RunningTui> {
  const { api, start, color, stdin, stdout } = options;
  const session = await openSession(options);
  const order = 'order' in start ? await orderByNumber(api, start.order) : undefined;

  const painter = new Painter(stdout);
  // With `debug`, Ink writes each frame whole and at once, and leaves the cursor to the painter.
  const ink = render(null, {
    stdin,
    stdout: painter as unknown as NodeJS.WriteStream,
    debug: true,
    patchConsole: false,
    exitOnCtrlC: false,
  });
  const work = new Work((error) => end(error instanceof Error ? error : new Error(String(error))));
  const shell = new Shell(session, sizeOf(stdout), { work, redraw, quit: () => end() });
  let drawing: 'done' | 'due' | 'stopped' = 'done';
  let crash: Error | undefined;

  function redraw(): void {
    if (drawing !== 'done') return;
    drawing = 'due';
    work.track(nextTurn().then(draw));
  }

  function draw(): void {
    if (drawing === 'stopped') return;
    drawing = 'done';
    ink.rerender(<App shell={shell} color={color} />);
  }

  function stopDrawing(): void {
    drawing = 'stopped';
  }

  function resized(): void {
    painter.forget();
    shell.dispatch({ type: 'resized', size: sizeOf(stdout) });
  }

  function end(error?: Error): void {
    crash ??= error;
    stopDrawing();
    shell.dropTypedAhead();
    ink.unmount();
  }

  openOrdersOf(shell);
  if (order) shell.open(orderScreen(shell, order));
  if ('screen' in start && start.screen === 'search') shell.open(searchScreen(shell));

  const giveBack = takeOver(stdin, stdout, stopDrawing);
  const stopListening = listenToKeys(stdin, work, (keys) => pressKeys(shell, keys));
  stdout.on('resize', resized);
  const ended = ink
    .waitUntilExit()
    .then(() => (crash ? Promise.reject(crash) : undefined))
    .finally(() => {
      stdout.off('resize', resized);
      stopListening();
      giveBack();
    });
  return { idle: () => work.idle(), ended };
}
