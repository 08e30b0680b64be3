// The alternate screen, no cursor, no wrapping at the margin, and pastes marked as such.
const enter = '\x1b[?1049h\x1b[?25l\x1b[?7l\x1b[?2004h';
const leave = '\x1b[?2004l\x1b[?7h\x1b[?25h\x1b[?1049l';

const signals = ['SIGTERM', 'SIGINT', 'SIGHUP'] as const;

/** Takes the whole terminal until the returned function is called, the process exits, or a signal ends it. */
export function takeOver(stdin: NodeJS.ReadStream, stdout: NodeJS.WriteStream, stopDrawing: () => void): () => void {
  let taken = true;

  function giveBack(): void {
    if (!taken) return;
    taken = false;
    stopDrawing();
    process.off('exit', giveBack);
    for (const signal of signals) process.off(signal, endBy);
    stdout.write(leave);
    stdin.setRawMode(false);
  }

  function endBy(signal: NodeJS.Signals): void {
    try {
      giveBack();
    } finally {
      // Even when the terminal is gone, the parent sees the process end by the signal that it was sent.
      process.kill(process.pid, signal);
    }
  }

  stdin.setRawMode(true);
  stdout.write(enter);
  process.on('exit', giveBack);
  for (const signal of signals) process.on(signal, endBy);
  return giveBack;
}

/** What Ctrl+Z does where a terminal is not raw. It returns when the shell lets the process go on. */
export function stopUntilContinued(stdin: NodeJS.ReadStream, stdout: NodeJS.WriteStream): void {
  stdout.write(leave);
  stdin.setRawMode(false);
  // The whole job, since the shell waits for a wrapper such as npx to stop too.
  process.kill(0, 'SIGTSTP');
  stdin.setRawMode(true);
  stdout.write(enter);
  // A stopped job does not hear of a resize.
  process.kill(process.pid, 'SIGWINCH');
}
