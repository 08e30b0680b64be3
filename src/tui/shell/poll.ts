import type { Screen } from './layers.ts';
import type { Shell } from './shell.ts';

const pauseMs = 500;

/** The pause itself is no work, so the UI is idle meanwhile. */
export function lookAgain(shell: Shell, look: () => Promise<void>): void {
  const { work } = shell.host;
  setTimeout(() => work.ended || work.track(look()), pauseMs).unref();
}

/** Reads a screen again and again, while it is in view and `isDue`. It ends when the screen is closed. */
export function poll(shell: Shell, screen: Screen, isDue: () => boolean, read: () => Promise<void>): void {
  lookAgain(shell, async () => {
    if (!shell.screens.includes(screen)) return;
    if (shell.screens.at(-1) === screen && isDue()) await read();
    poll(shell, screen, isDue, read);
  });
}
