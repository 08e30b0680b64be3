import { fileURLToPath } from 'node:url';
import { describe, expect, onTestFinished, test } from 'vitest';
import { noPseudoTerminal, openTerminal } from '../../scripts/terminal/pseudo-terminal.js';
import { withOrders } from '../cli/support.ts';
import { japaneseOrder } from '../support/company.ts';
import { keys, pasted } from '../support/tui.tsx';

const beside = (path: string): string => fileURLToPath(new URL(path, import.meta.url));
const planner = [process.execPath, '--require', beside('crash-on-signal.cjs'), beside('../../bin/planner.js')];

function launch(home: string, command = planner) {
  const ui = openTerminal(command, { env: { PLANNER_HOME: home } });
  onTestFinished(async () => void (await ui.close()));
  return ui;
}
type Ui = ReturnType<typeof launch>;

/** Every row of the panes has an edge in the terminal's first cell and in its last. */
function expectStraightEdges(ui: Ui): void {
  const edges = ui.cells().map((row) => row[0].getChars() + row.at(-1).getChars());
  const [top, bottom] = [edges.indexOf('╭╮'), edges.lastIndexOf('╰╯')];
  expect([top, bottom], ui.screen()).toEqual([1, ui.terminal.rows - 3]);
  for (const edge of edges.slice(top, bottom)) expect(['╭╮', '││', '│╯', '│╮', '╰╯'], ui.screen()).toContain(edge);
}

/** Asks the terminal, as a program would. */
function isCursorShown({ terminal }: Ui): Promise<boolean> {
  return new Promise((resolve) => {
    terminal.onData((answer: string) => resolve(answer === '\x1b[?25;1$y'));
    terminal.write('\x1b[?25$p');
  });
}

describe.skipIf(noPseudoTerminal)('the built program in a pseudo-terminal', () => {
  test('reopens an order from one burst of keys, typed before it has started', async () => {
    const company = await withOrders(2);
    await company.planner('orders cancel 100001 --yes');
    const ui = launch(company.home);
    ui.type(`/100001${keys.enter}rCancelled by mistake${keys.enter}`);
    await ui.waitFor('Order 100001 has been reopened');
    expect((await company.planner('orders history 100001')).stdout).toContain('Cancelled by mistake');
  });

  test('takes a paste with line breaks as one insertion', async () => {
    const company = await withOrders(1);
    await company.planner('orders cancel 100001 --yes');
    const ui = launch(company.home);
    await ui.waitFor('CANCELLED');
    expect(ui.terminal.modes.bracketedPasteMode).toBe(true);
    ui.type(`r${pasted('Called back\r\nquite\rangry\n')}!`);
    await ui.waitFor('Reason: Called back quite angry!');
    expect((await company.planner('orders list --status cancelled --count')).stdout).toBe('1\n');
  });

  test('keeps its edges straight around Japanese, through resizes, and never clears the screen', async () => {
    const company = await withOrders(3, japaneseOrder);
    await company.planner('region APC');
    const ui = launch(company.home);
    await ui.waitFor('1 of 3 orders');
    expect(ui.screen()).toMatch(/見本りんご農園.*第1冷蔵庫/);
    expectStraightEdges(ui);

    const before = ui.received().length;
    ui.type('j');
    await ui.waitFor('2 of 3 orders');
    // The row that was left, the row that was reached, and the count.
    expect(
      ui
        .received()
        .slice(before)
        .match(/\[\d+;1H/g),
    ).toHaveLength(3);

    const first = ui.screen();
    ui.resize(200, 50);
    await ui.waitFor(() => ui.lines()[49].includes('quit'));
    expectStraightEdges(ui);
    ui.resize(40, 10);
    await ui.waitFor('too small: 40x10');
    expect(ui.screen()).not.toMatch(/[│─]/);
    ui.resize(80, 24);
    await ui.waitFor('2 of 3 orders');
    expect(ui.screen()).toBe(first);
    // biome-ignore lint/suspicious/noControlCharactersInRegex: erasing the display, a reset, and a line feed, which scrolls
    expect(ui.received()).not.toMatch(/\x1b\[\d?J|\x1bc|\n/);
  });

  test.each([
    ['q', 0],
    ['Ctrl+C', 0],
    ['SIGTERM', 143],
    ['SIGHUP', 129],
    ['a crash', 1],
  ])('gives the shell its cursor, echo and screen back after %s', async (way, status) => {
    const script = `stty -g; sh -c 'echo "pid $$"; exec "$@"' - "$@"; echo "status $?"; stty -g; echo end; read line`;
    const ui = launch((await withOrders(1)).home, ['sh', '-c', script, '-', ...planner]);
    await ui.waitFor('1 of 1 order');
    expect([ui.terminal.buffer.active.type, await isCursorShown(ui)]).toEqual(['alternate', false]);

    const pid = Number(/pid (\d+)/.exec(ui.received())?.[1]);
    if (way === 'q' || way === 'Ctrl+C') ui.type(way === 'q' ? way : keys.ctrlC);
    else process.kill(pid, way === 'a crash' ? 'SIGUSR2' : way);
    await ui.waitFor((screen: string) => /^end$/m.test(screen));

    const { buffer, modes } = ui.terminal;
    expect([buffer.active.type, await isCursorShown(ui)]).toEqual(['normal', true]);
    expect(modes).toMatchObject({ bracketedPasteMode: false, wraparoundMode: true });
    const [before, after] = ui.received().match(/(?:[\da-f]+:){8,}[\da-f]+/g);
    expect(after).toBe(before);
    expect(ui.screen()).toContain(`status ${status}\n`);
    expect(ui.screen()).toContain(way === 'a crash' ? 'A fault that nobody expected' : `pid ${pid}`);
    expect(ui.screen()).not.toContain('100001');
  });

  test('Ctrl+Z gives the shell its screen back, and fg takes it again', async () => {
    const script = 'set -m; "$@"; echo stopped; read line; fg';
    const ui = launch((await withOrders(1)).home, ['sh', '-c', script, '-', ...planner]);
    await ui.waitFor('1 of 1 order');
    ui.type('\x1a');
    await ui.waitFor('stopped');
    expect([ui.terminal.buffer.active.type, await isCursorShown(ui)]).toEqual(['normal', true]);
    ui.type(keys.enter);
    await ui.waitFor('1 of 1 order');
    ui.type('m');
    await ui.waitFor('My account');
  });

  test('offers an unsaved form again after the terminal was closed', async () => {
    const { home } = await withOrders(1);
    const closed = launch(home);
    closed.type(`nsmartfresh${keys.enter}200101${keys.tab}`);
    await closed.waitFor((screen: string) => /Sold to \*.*\(200101\)/.test(screen) && screen.includes('Room *'));
    await closed.close();

    const ui = launch(home);
    await ui.waitFor('Not saved last time');
    ui.type(keys.enter);
    await ui.waitFor((screen: string) => /Sold to \*.*\(200101\)/.test(screen));
  });
});
