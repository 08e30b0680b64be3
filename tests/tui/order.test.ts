import { expect, test } from 'vitest';
import { keys, openTui } from '../support/tui.tsx';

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
