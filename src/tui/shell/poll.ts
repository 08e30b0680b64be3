import type { Screen } from './layers.ts';
import type { Shell } from './shell.ts';

const pauseMs = 500;

/** Reads a screen again and again, while it is in view and `isDue`. It ends when the screen is closed. */
export function poll(shell: Shell, screen: Screen, isDue: () => boolean, read: () => Promise<void>): void {
  async function look(): Promise<void> {
    if (shell.host.work.ended || !shell.screens.includes(screen)) return;
    if (shell.screens.at(-1) === screen && isDue()) await read();
    poll(shell, screen, isDue, read);
  }
  setTimeout(() => shell.host.work.track(look()), pauseMs).unref();
}
