// A program in a real pseudo-terminal, read through a headless one. For the tests, the captures and the benchmark.
import { EventEmitter, once } from 'node:events';
import xterm from '@xterm/headless';

const pty = await import('@lydell/node-pty').then(
  (module) => (process.platform === 'win32' ? undefined : module),
  () => undefined,
);

/** Why no pseudo-terminal can be had here, if so. */
export const noPseudoTerminal = pty
  ? undefined
  : `There is no pseudo-terminal for ${process.platform}-${process.arch}.`;

/** The UI puts each frame between these, so that a terminal shows it whole. */
const frameStart = '\x1b[?2026h';
export const frameEnd = '\x1b[?2026l';

const patienceMs = 30_000;

/** Only `env` reaches the program, so that this shell's variables change nothing. */
export function spawnInTerminal([file, ...args], { env = {}, size: [cols, rows] = [80, 24] } = {}) {
  if (!pty) throw new Error(noPseudoTerminal);
  return pty.spawn(file, args, { name: 'xterm-256color', cols, rows, env: { PATH: process.env.PATH, ...env } });
}

export function openTerminal(command, options) {
  const child = spawnInTerminal(command, options);
  const { cols, rows } = child;
  const terminal = new xterm.Terminal({ cols, rows, allowProposedApi: true });
  const changes = new EventEmitter();
  const afterParsing = (text, then) => terminal.write(text, then);
  let received = '';
  let parsed = '';
  let hasEnded = false;

  child.onData((text) => {
    received += text;
    afterParsing(text, () => {
      parsed += text;
      changes.emit('change');
    });
  });
  const ended = new Promise((resolve) =>
    child.onExit((exit) =>
      afterParsing('', () => {
        hasEnded = true;
        changes.emit('change');
        resolve(exit);
      }),
    ),
  );

  function eachRow(read) {
    const { active } = terminal.buffer;
    return Array.from({ length: terminal.rows }, (_, row) => read(active.getLine(active.baseY + row)));
  }
  const lines = () => eachRow((line) => line.translateToString(true, 0, terminal.cols));
  const screen = () => lines().join('\n');

  /** Until a whole frame holds the text, or passes the test. */
  async function waitFor(wanted) {
    const holds = typeof wanted === 'function' ? wanted : (text) => text.includes(wanted);
    const signal = AbortSignal.timeout(patienceMs);
    while (parsed.lastIndexOf(frameStart) > parsed.lastIndexOf(frameEnd) || !holds(screen())) {
      if (hasEnded || signal.aborted) throw new Error(`The terminal never showed ${wanted}. It shows:\n${screen()}`);
      await once(changes, 'change', { signal }).catch(() => undefined);
    }
  }

  return {
    terminal,
    ended,
    lines,
    screen,
    waitFor,
    /** Rows of the terminal's cells. A wide character is followed by a cell of no width. */
    cells: () => eachRow((line) => Array.from({ length: terminal.cols }, (_, column) => line.getCell(column))),
    received: () => received,
    /** In one write. */
    type: (keys) => child.write(keys),
    resize(columns, height) {
      terminal.resize(columns, height);
      child.resize(columns, height);
    },
    /** As when the window is closed: the program is hung up on, and can write no more. */
    close() {
      if (!hasEnded) child.destroy();
      return ended;
    },
  };
}
