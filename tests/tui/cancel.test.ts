import { expect, test } from 'vitest';
import { keys, openTui } from '../support/tui.tsx';

test('a planner cancels an order, and only y confirms', async () => {
  const ui = await openTui({ as: 'planner', orders: [{}] });
  await ui.press(keys.cancel, keys.enter);
  expect(ui.screen()).toContain('Cancel order 100001?');
  await ui.press('n');
  expect(ui.cursorRow()).toContain('READY TO WORK');

  await ui.press(keys.cancel, 'y');
  expect(ui.cursorRow()).toContain('CANCELLED');
  expect(ui.screen()).toContain('Order 100001 has been cancelled');
  expect(ui.screen()).toContain('planner orders cancel 100001 --yes');
  expect(await ui.company.api.orders.get({ id: 1 })).toMatchObject({ status: -1 });
});

test('a reporter is not offered cancel, and the help says why', async () => {
  const ui = await openTui({ as: 'reporter', orders: [{}] });
  expect(ui.footer()).not.toContain('cancel');
  await ui.press('?');
  expect(ui.screen()).toMatch(/x +Cancel the order.*\n.*Disabled: The role reporter may not cancel/);
});

test('a read-only profile disables writes, even for a super admin', async () => {
  const ui = await openTui({ readOnly: true, orders: [{}] });
  await ui.press(keys.cancel, 'y');
  expect(ui.lines()[0]).toContain('test (read-only)');
  expect(ui.screen()).toContain('The profile test is read-only.');
  expect(ui.calls).not.toContain('orders.setStatus');
});

test('a refresh that was on its way does not undo a cancellation', async () => {
  const ui = await openTui({ orders: [{}] });
  const [refresh, save] = [ui.holdNext('orders.page'), ui.holdNext('orders.setStatus')];
  await ui.type(keys.refresh);
  await refresh.reached;
  await ui.type('xy');
  await save.reached;
  save.release();
  await expect.poll(ui.cursorRow).toContain('CANCELLED');
  refresh.release();
  await ui.idle();
  expect(ui.cursorRow()).toContain('CANCELLED');
});
