import { expect, test } from 'vitest';
import type { Order } from '../../src/api/order.ts';
import { PlannerError } from '../../src/domain/errors.ts';
import { PagedList } from '../../src/tui/state/paged-list.ts';
import { copies } from '../support/order-copies.ts';
import { keys, openTui } from '../support/tui.tsx';

test('arrows and j/k move, and the list reads on past its first page', async () => {
  const ui = await openTui({ orders: [{}], prepare: copies(250) });
  await ui.press(`jj${keys.down}k`);
  expect(ui.cursorRow()).toContain('100248');
  await ui.press('j'.repeat(220));
  expect(ui.cursorRow()).toContain('100028');
  expect(ui.screen()).toContain('223 of 250 orders');
  await ui.press(keys.pageUp);
  expect(ui.screen()).toContain('206 of 250 orders');
});

test('End reaches the last of a long list in one request, and Home comes back', async () => {
  const ui = await openTui({ orders: [{}], prepare: copies(1100) });
  expect(ui.screen()).toContain('1 of 1,000+ orders');
  await ui.press(keys.end);
  expect(ui.screen()).toMatch(/100002 .*\n│ > 100001/);
  expect(ui.calls.filter((route) => route === 'orders.page')).toHaveLength(2);
  await ui.press(keys.up);
  expect(ui.cursorRow()).toContain('100002');
  await ui.press(keys.home);
  expect(ui.cursorRow()).toContain('101100');
});

test('a long scroll lets go of the rows far behind, and reads them again on the way back', async () => {
  const ui = await openTui({ orders: [{}], prepare: copies(900) });
  let list: PagedList<Order, 'number'> | undefined;
  await ui.show((shell) => {
    list = new PagedList(shell, { sort: { field: 'number', dir: 'asc' }, read: shell.session.api.orders.page });
    return list.restart();
  });
  async function walk(action: 'pageDown' | 'pageUp', pages: number): Promise<number[]> {
    const met = [];
    for (let page = 0; page < pages; page++) {
      await list.actions(40)[action]();
      met.push(list.current.number - 100001);
    }
    expect(list.state.rows.length).toBeLessThanOrEqual(500);
    return met;
  }
  const places = Array.from({ length: 23 }, (_, page) => page * 40);
  expect(await walk('pageDown', 22)).toEqual(places.slice(1));
  await ui.show(() => list.refresh());
  expect(await walk('pageUp', 22)).toEqual(places.slice(0, -1).reverse());
  expect(await walk('pageDown', 22)).toEqual(places.slice(1));

  await ui.press(keys.pageDown.repeat(45));
  expect(ui.screen()).toContain('766 of 900 orders');
  expect(ui.cursorRow()).toContain('100135');
  await ui.press(keys.home);
  expect(ui.screen()).toContain(' 1 of 900 orders');
});

test('at 80x24, Tab shows the details under the list, then the history, which follows the cursor', async () => {
  const ui = await openTui({
    orders: [{}, {}],
    prepare: ({ as }) => as('csr').orders.setStatus({ id: 1, status: -1 }),
  });
  await ui.press(keys.tab);
  expect(ui.screen()).toMatch(/Phone +0473 000001/);
  await ui.press(keys.tab);
  expect(ui.screen()).toContain('create by admin@example.com');
  expect(ui.screen()).not.toContain('cancel by');
  await ui.press('j');
  expect(ui.screen()).toContain('cancel by csr@example.com');
  await ui.press(keys.enter, keys.tab);
  expect(ui.lines()[3]).toContain('cancel by csr@example.com');
});

test('the status filter narrows the list, and an empty one says what to try', async () => {
  const ui = await openTui({ orders: [{ status: 'cancelled' }, {}] });
  await ui.press('sj\r');
  expect(ui.cursorRow()).toMatch(/100001 +CANCELLED/);
  expect(ui.screen()).not.toContain('100002');
  expect(ui.screen()).toContain('planner orders list --region EMEA --status cancelled');
  await ui.press('sj\r');
  expect(ui.screen()).toContain('No orders found');
  expect(ui.screen()).toContain('Status: ONLINE');
  expect(ui.screen()).toContain('Press f to change the filters, or F to clear them.');
});

test('a CSR switches region, and the answer for the region before is dropped', async () => {
  const ui = await openTui({ as: 'csr', orders: [{}, { soldTo: '400101', room: '第1冷蔵庫' }] });
  const slow = ui.holdNext('orders.page');
  await ui.type(keys.refresh);
  await slow.reached;
  await ui.type('Rjjj\r');
  await expect.poll(ui.screen).toContain('見本りんご農園');
  slow.release();
  await ui.idle();
  expect(ui.lines()[0]).toContain('CSR · APC');
  expect(ui.screen()).not.toContain('Obsthof');
});

test('a planner has no region selector', async () => {
  const ui = await openTui({ as: 'planner' });
  await ui.press('R');
  expect(ui.screen()).toContain('The role planner may not switch regions.');
});

test("a refresh shows a colleague's change and keeps the cursor on its order", async () => {
  const ui = await openTui({ orders: [{}, {}] });
  await ui.press('j');
  await ui.company.api.orders.setStatus({ id: 1, status: -1 });
  await ui.company.database.write((tx) =>
    tx.updateTable('orders').set({ applicationAt: '2026-01-01T07:00:00.000Z' }).where('id', '=', 2).execute(),
  );
  await ui.press(keys.refresh);
  expect(ui.cursorRow()).toMatch(/100001 +CANCELLED/);
  expect(ui.screen()).toContain('1 of 2 orders');
});

test('a list that cannot be read says why, and can be tried again', async () => {
  const ui = await openTui({ orders: [{}] });
  ui.failNext('orders.page', new PlannerError('unreachable', 'No answer.', { hint: 'Is it running?' }));
  await ui.press('s\r');
  expect(ui.screen()).toMatch(/No answer\..*\n.*Is it running\?[\s\S]*Ctrl\+R tries again/);
  await ui.press(keys.refresh);
  expect(ui.cursorRow()).toContain('100001');
});

test("an order shows what a caller asks about, on the order's own clock", async () => {
  const ui = await openTui({ orders: [{ orderNote: 'Gate 2' }], start: { order: 100001 }, size: [140, 40] });
  for (const line of [
    /Ship to +Obsthof Müller \(200101\)/,
    /Address +Lana, IT/,
    /Phone +0473 000001/,
    /Room +CA 1/,
    /Treatment +APPLE/,
    /Application +2026-09-14 08:00 by ana Example/,
    /Time zone +Europe\/Rome/,
    /Note +Gate 2/,
    /×.*\[sample\]/,
    /The dose rests on sample values/,
    /create by admin@example.com/,
  ]) {
    expect(ui.screen()).toMatch(line);
  }
});

test('a long order scrolls down to its history', async () => {
  const ui = await openTui({ orders: [{ orderNote: 'Ring the bell. '.repeat(30) }] });
  await ui.press(keys.enter);
  expect(ui.screen()).toContain('↓ more');
  expect(ui.screen()).not.toContain('create by');
  await ui.press(keys.pageDown);
  expect(ui.screen()).toContain('create by admin@example.com');
});

test('an order opened from an old list is read again', async () => {
  const ui = await openTui({ orders: [{}] });
  await ui.company.api.orders.setStatus({ id: 1, status: -1 });
  await ui.press(keys.enter);
  expect(ui.screen()).toMatch(/Status +CANCELLED/);
  expect(ui.footer()).toContain('r reopen');
});

test("c leads from an order to its customer's other orders", async () => {
  const ui = await openTui({ orders: [{}, {}, { soldTo: '200301', room: 'Komora 1' }], start: { order: 100001 } });
  await ui.press('c');
  expect(ui.screen()).toContain('Orders · Obsthof Müller');
  expect(ui.screen()).toContain('1 of 2 orders');
});
