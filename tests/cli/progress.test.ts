import { expect, onTestFinished, test, vi } from 'vitest';
import { createPrinter } from '../../src/commands/output/printer.ts';

test.each([
  [false, ['at 12 s\n', 'at 24 s\n']],
  [true, []],
])('piped, with quiet %s, progress is at most a line every ten seconds', async (quiet, expected) => {
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());
  const lines = [];
  const io = { stdout: {}, stderr: { write: (line) => lines.push(line) }, env: { NO_COLOR: '1' } };
  const print = await createPrinter(io, { format: 'table', quiet });
  for (let seconds = 4; seconds <= 28; seconds += 4) {
    vi.advanceTimersByTime(4000);
    print.advance(`at ${seconds} s`);
  }
  expect(lines).toEqual(expected);
});
