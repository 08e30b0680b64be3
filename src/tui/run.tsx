import { setImmediate as nextTurn } from 'node:timers/promises';
import { render } from 'ink';
import { createApi, type Transport } from '../api/client.ts';
import { requirePlannerRight } from '../domain/access/rights.ts';
import { asPlannerError } from '../domain/errors.ts';
import type { SessionKeeper } from '../profiles/session-keeper.ts';
import { askToSignInAgain, showSignIn } from './account/sign-in.ts';
import { App } from './components/app.tsx';
import { destinationNamed, goTo, requireOpen } from './destinations.ts';
import { offerDrafts } from './order-form/open.ts';
import { findNumber } from './screens/open-number.ts';
import { openOrdersOf } from './screens/orders.tsx';
import { guarded } from './shell/guarded.ts';
import { pressKeys } from './shell/keyboard.ts';
import { Shell } from './shell/shell.ts';
import { Work } from './shell/work.ts';
import { listenToKeys } from './terminal/listen.ts';
import { Painter, sizeOf } from './terminal/painter.ts';
import { stopUntilContinued, takeOver } from './terminal/take-over.ts';

export interface TuiOptions {
  send: Transport;
  /** For a service, where people sign in. */
  keeper?: SessionKeeper;
  /** The profile's name, for the header. */
  profile: string;
  readOnly: boolean;
  /** The home's, for unsaved forms. */
  dataFolder?: string;
  start: { screen: string } | { order: number };
  color: boolean;
  stdin: NodeJS.ReadStream;
  stdout: NodeJS.WriteStream;
}

interface RunningTui {
  /** Kept when every key has been acted on, every answer has come and the screen is drawn. */
  idle(): Promise<void>;
  /** Settled once the terminal has been given back. */
  ended: Promise<void>;
  shell: Shell;
}

/** Whatever refuses the start, such as an unknown order, is thrown before the terminal is touched. */
export async function startTui(options: TuiOptions): Promise<RunningTui> {
  const { profile, readOnly, keeper, start, color, stdin, stdout } = options;
  const direct = createApi(options.send);
  const [service, account] = await Promise.all([
    direct.info.get(),
    direct.auth.myAccount().catch((error: unknown) => {
      if (!keeper || asPlannerError(error).code !== 'unauthenticated') throw error;
      return undefined;
    }),
  ]);
  if (account) requirePlannerRight(account.role);
  const api = createApi(
    guarded(options.send, options, {
      sessionEnded: () => askToSignInAgain(shell),
      mustWait: () => shell.state.waiting && shell.dispatch({ type: 'waiting', waiting: 'forWrite' }),
    }),
  );
  const place = { api, profile, readOnly, service, keeper, dataFolder: options.dataFolder };
  const destination = 'screen' in start ? destinationNamed(start.screen) : undefined;
  if (account && destination) requireOpen(destination, { ...place, account });
  const openOrder = account && 'order' in start ? await findNumber(direct, account.role, start.order) : undefined;

  const painter = new Painter(stdout);
  // With `debug`, Ink writes each frame whole and at once, and leaves the cursor to the painter. In its mode for
  // screen readers it passes lines on as they are: ours are fitted already, and laying each cell out again is slow.
  const ink = render(null, {
    stdin,
    stdout: painter as unknown as NodeJS.WriteStream,
    debug: true,
    isScreenReaderEnabled: true,
    patchConsole: false,
    exitOnCtrlC: false,
  });
  const work = new Work((error) => end(error instanceof Error ? error : new Error(String(error))));
  const shell = new Shell(place, sizeOf(stdout), { work, redraw, quit: () => end(), suspend });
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

  function suspend(): void {
    stopUntilContinued(stdin, stdout);
    resized();
  }

  function end(error?: Error): void {
    crash ??= error;
    work.ended = true;
    stopDrawing();
    shell.dropTypedAhead();
    ink.unmount();
  }

  async function openStart(): Promise<void> {
    if ('order' in start) await (openOrder ?? (await findNumber(api, shell.session.account.role, start.order)))(shell);
    else if (destination) await goTo(shell, destination);
    await offerDrafts(shell);
  }

  if (account) {
    shell.dispatch({ type: 'userChanged', account });
    openOrdersOf(shell);
    work.track(openStart().catch((error: unknown) => shell.fail(error)));
  } else showSignIn(shell, openStart);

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
  return { idle: () => work.idle(), ended, shell };
}
