import { expect, test } from 'vitest';
import { keys, openTui, pasted } from '../support/tui.tsx';

const inAomori = { soldTo: '400101', room: '第1冷蔵庫' };

test("results come as you type, and Enter on a customer lists that customer's orders", async () => {
  const ui = await openTui({ orders: [{}, { soldTo: '200301', room: 'Komora 1' }] });
  await ui.press('/', 'mullx');
  expect(ui.screen()).toContain('No result found');
  await ui.press(keys.backspace);
  expect(ui.cursorRow()).toMatch(/customer +200101 +Obsthof Müller/);

  await ui.press(keys.enter);
  expect(ui.screen()).toContain('Orders · Obsthof Müller');
  expect(ui.screen()).toContain('100001');
  expect(ui.screen()).not.toContain('100002');
});

test('the empty list of a customer whose orders are all archived points to them', async () => {
  const prepare = ({ api }) => api.archives.create({ archiveName: 'old', providers: '4101' });
  const ui = await openTui({ orders: [{ status: 'cancelled' }], prepare });
  await ui.press('/', 'obsthof muller', keys.enter);
  expect(ui.screen()).toContain('No live order is in any region or season. Search also finds archived orders.');
});

test('a typo gets a suggestion, which Enter searches for', async () => {
  const ui = await openTui({ orders: [{}] });
  await ui.press('/', 'muler');
  expect(ui.screen()).toContain('No result found');
  expect(ui.screen()).toContain('Did you mean Obsthof Müller?');
  await ui.press(keys.enter);
  expect(ui.cursorRow()).toMatch(/customer +200101 +Obsthof Müller/);
});

test("a room's orders are listed from any region and season", async () => {
  const ui = await openTui({
    orders: [{}, inAomori],
    prepare: ({ database }) => database.write((tx) => tx.updateTable('orders').set({ season: '2025' }).execute()),
  });
  await ui.search('第1冷蔵庫');
  expect(ui.cursorRow()).toContain('100002');
  expect(ui.screen()).toContain('1 of 1 order');
});

test('a number that is both an order and a customer gives the choice', async () => {
  const ui = await openTui({ orders: [{ number: 200301 }, { number: 100500, soldTo: '200301', room: 'Komora 1' }] });
  await ui.search('200301');
  expect(ui.cursorRow()).toContain('Order #200301');
  await ui.press('j');
  expect(ui.cursorRow()).toContain('Customer #200301');
  await ui.press(keys.enter);
  expect(ui.cursorRow()).toContain('100500');
});

test('numbers with commas list those orders, and name any that is missing', async () => {
  const ui = await openTui({ orders: [{}, {}, {}] });
  await ui.search('100001, 100003,100009');
  expect(ui.screen()).toContain('1 of 2 orders');
  expect(ui.screen()).not.toContain('100002');
  expect(ui.screen()).toContain('No result found for 100009');
});

test('a number typed blind with a digit missing reopens nothing', async () => {
  const ui = await openTui({ orders: [{ number: 100231, status: 'cancelled' }] });
  await ui.press('/10023\rrOops\r');
  expect(ui.calls).not.toContain('orders.setStatus');
  expect(ui.cursorRow()).toMatch(/order +100231/);
  await ui.press(keys.enter);
  expect(ui.screen()).toContain('Order 100231');
});

test('Ctrl+O reopens the order under the cursor, and the next number replaces the text', async () => {
  const ui = await openTui({ orders: [{ number: 100231, status: 'cancelled' }, { number: 100500 }] });
  await ui.press('/10023\x0fOops\r');
  expect(ui.calls).not.toContain('orders.setStatus');
  expect(ui.screen()).toContain('Ctrl+O reopen');

  await ui.press('1\x0fBy mistake\r');
  expect(ui.screen()).toContain('planner orders reopen 100231 --reason "By mistake"');
  expect(ui.cursorRow()).toMatch(/100231 .*READY TO WORK/);
  expect(ui.screen()).not.toContain('Ctrl+O reopen');

  await ui.press('100500\x0f');
  expect(ui.screen()).toContain('Order 100500 is READY TO WORK.');
  await ui.press('\x15obsthof');
  await ui.press('\x0f');
  expect(ui.screen()).toContain('This is a customer, not an order.');
});

test('Enter acts on the text as typed, not on the results of less of it', async () => {
  const ui = await openTui({ orders: [{}, {}] });
  await ui.press('/10000');
  expect(ui.cursorRow()).toContain('100002');
  await ui.submit('1');
  expect(ui.screen()).toContain('Order 100001');
});

test('a slow answer does not replace a newer one', async () => {
  const ui = await openTui({ start: { screen: 'search' } });
  const slow = ui.holdNext('search.find');
  await ui.type('sa');
  await slow.reached;
  await ui.type('d');
  await expect.poll(ui.screen).toContain('Sad Łąkowy');
  slow.release();
  await ui.idle();
  expect(ui.screen()).toContain('1 result');
  expect(ui.screen()).not.toContain("Sant'Anna");
});

test('a paste on the list is searched for, and none of its letters is a command', async () => {
  const ui = await openTui({ orders: [{ customerPO: 'xy-7q' }] });
  await ui.press(pasted('xy-7q\n'));
  expect(ui.cursorRow()).toMatch(/order +100001 .*READY TO WORK/);
});

test('after several calls, Esc leads to the last search and then home', async () => {
  const ui = await openTui({ orders: [{}, {}] });
  await ui.search('100001');
  await ui.search('100002');
  await ui.press(keys.escape);
  expect(ui.screen()).toContain('/ 100002');
  await ui.press(keys.escape);
  expect(ui.screen()).toContain('Orders · EMEA');
});

test("back on the results, the next caller's number replaces the last, with or without a slash", async () => {
  const ui = await openTui({ orders: [{}, {}] });
  await ui.search('100001');
  await ui.press(keys.escape, '/100002\r');
  expect(ui.screen()).toContain('Order 100002');
  await ui.press(keys.escape, '100001\r');
  expect(ui.screen()).toContain('Order 100001');
});
