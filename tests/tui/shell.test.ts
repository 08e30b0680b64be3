import stringWidth from 'string-width';
import { expect, test } from 'vitest';
import { keys, openTui, pasted } from '../support/tui.tsx';

const awkwardName = '見本りんご農園\x1b[2J\x1b]0;x\x07株式会社ｶﾞｰﾃﾞﾝ青森県弘前市第二選果場\n🍎';
const awkward = {
  orders: [{ status: 'cancelled' as const, orderNote: '冷蔵庫の鍵は事務所にあります。'.repeat(12) }, {}],
  prepare: ({ database }) =>
    database.write(async (tx) => {
      await tx.updateTable('customers').set({ name: awkwardName }).where('id', '=', 1).execute();
      await tx.updateTable('rooms').set({ name: '第1冷蔵庫\x1b[31m' }).where('id', '=', 1).execute();
    }),
};

test.each([
  [60, 16],
  [80, 24],
  [140, 40],
])('at %ix%i every frame is straight, with Japanese text and escape codes', async (columns, rows) => {
  const ui = await openTui({ ...awkward, size: [columns, rows], color: true });
  const reason = pasted('お客様からの電話'.repeat(20));
  for (const chunk of ['j', '/100001', keys.enter, '?', keys.escape, 'r', reason, keys.enter, keys.end, 'c', 's']) {
    await ui.press(chunk);
    const framed = ui.lines().filter((line) => /^[╭│╰]/.test(line));
    expect(new Set(framed.map((line) => stringWidth(line)))).toEqual(new Set([columns]));
    expect(framed.filter((line) => !/[╮│╯]$/.test(line))).toEqual([]);
    expect(Math.max(...ui.lines().map((line) => stringWidth(line)))).toBe(columns);
    expect(ui.footer()).toMatch(/Esc back|q quit/);
  }
  expect(ui.terminal.received).toContain('見本りんご農園\\u001b[2J');
  expect(ui.terminal.received).not.toContain('\x1b[2J');
  expect(ui.terminal.received).not.toContain('\x07');
});

test('without colour, the cursor row and the statuses still show', async () => {
  const orders = [{ status: 'cancelled' as const }, {}];
  const [plain, coloured] = [await openTui({ orders }), await openTui({ orders, color: true })];
  expect(coloured.terminal.received).toContain('\x1b[31m');
  expect(plain.terminal.received).not.toMatch(/\[[349]\dm/);
  expect(plain.screen()).toBe(coloured.screen());
  expect(plain.screen()).toMatch(/> 100002 +READY TO WORK.*\n│ {3}100001 +CANCELLED/);
});

test('a move repaints only the lines that changed', async () => {
  const ui = await openTui({ orders: [{}, {}, {}] });
  ui.terminal.received = '';
  await ui.press('j');
  expect(ui.terminal.received).toContain('100002');
  expect(ui.terminal.received).not.toContain('100001');
});

test('a wide terminal adds the detail pane, and a tiny one says what it needs and takes no action', async () => {
  const ui = await openTui({ orders: [{}] });
  expect(ui.screen()).not.toContain('0473 000001');
  await ui.resize(140, 40);
  expect(ui.screen()).toMatch(/Phone +0473 000001/);
  await ui.resize(50, 10);
  await ui.press('xy');
  expect(ui.screen()).toContain('The terminal is too small: 50x10.');
  await ui.resize(80, 24);
  expect(ui.cursorRow()).toContain('READY TO WORK');
});

test('the header says who works where, with no banner in production', async () => {
  const ui = await openTui({ as: 'csr' });
  expect(ui.lines()[0]).toMatch(/planner +test +csr@example.com · CSR · EMEA/);
  expect(ui.screen()).not.toContain('not production');
});

test('a test environment has a banner', async () => {
  const ui = await openTui({ prepare: ({ api }) => api.settings.set({ key: 'buildEnv', value: 'staging' }) });
  expect(ui.lines()[1]).toContain('STAGING environment: this is not production');
});

test('an applicator and an unknown order are refused at the start', async () => {
  await expect(openTui({ as: 'applicator' })).rejects.toThrow('User role not allowed');
  await expect(openTui({ start: { order: 7 } })).rejects.toThrow('Order 7 was not found.');
});

test('an error stays through other keys, until Esc dismisses it', async () => {
  const ui = await openTui({ orders: [{}, {}] });
  await ui.press(keys.reopen, 'j', keys.enter);
  expect(ui.screen()).toContain("The status of the order can't authorize this action");
  expect(ui.footer()).toContain('Esc dismiss');
  await ui.press(keys.escape);
  expect(ui.screen()).not.toContain("can't authorize");
  expect(ui.screen()).toContain('Order 100001');
});

test('q gives the terminal back', async () => {
  const listeners = process.listenerCount('SIGTERM');
  const ui = await openTui();
  expect(ui.terminal.received).toContain('\x1b[?1049h');
  expect(ui.keyboard.isRaw).toBe(true);
  await ui.press('q');
  await ui.ended;
  expect(ui.terminal.received.endsWith('\x1b[?25h\x1b[?1049l')).toBe(true);
  expect(ui.keyboard.isRaw).toBe(false);
  expect(process.listenerCount('SIGTERM')).toBe(listeners);
});

test.each([
  ['reading an answer', { content: null }],
  ['drawing', { content: [{ id: 9, version: 1 }], next: null }],
])('a crash while %s gives the terminal back before it is reported', async (_, answer) => {
  const ui = await openTui({ size: [140, 24] });
  ui.answerNext('orders.page', answer);
  await Promise.all([ui.press(keys.refresh), expect(ui.ended).rejects.toThrow(TypeError)]);
  expect(ui.terminal.received.endsWith('\x1b[?1049l')).toBe(true);
  expect(ui.keyboard.isRaw).toBe(false);
});

test('Ctrl+C quits while the service hangs', async () => {
  const ui = await openTui({ orders: [{}] });
  const hung = ui.holdNext('search.find');
  await ui.type('/100001\r');
  await hung.reached;
  await expect.poll(ui.footer).toContain('Waiting for the service');
  await ui.type(keys.ctrlC);
  await ui.ended;
  expect(ui.keyboard.isRaw).toBe(false);
});

test('a write that must wait for another says so, and then goes through', async () => {
  const ui = await openTui({ orders: [{}] });
  const lock = {};
  const other = ui.company.database.write(() => new Promise((resolve) => Object.assign(lock, { resolve })));
  await ui.type(`${keys.cancel}y`);
  await expect.poll(ui.footer, { timeout: 20_000 }).toContain('Waiting for another write');
  lock.resolve();
  await other;
  await expect.poll(ui.screen, { timeout: 20_000 }).toContain('has been cancelled');
});
