import { expect, test } from 'vitest';
import { PlannerError } from '../../src/domain/errors.ts';
import { keys, openTui, pasted } from '../support/tui.tsx';

const cancelled = { number: 100231, status: 'cancelled' } as const;

test('support reopens a cancelled order, and is shown the command that does the same', async () => {
  const ui = await openTui({ as: 'csr', orders: [{}, cancelled] });
  await ui.search('100231');
  await ui.press(keys.reopen);
  await ui.submit('Cancelled by mistake');

  expect(ui.screen()).toMatch(/Status +READY TO WORK/);
  expect(ui.screen()).toContain('Order 100231 has been reopened');
  expect(ui.screen()).toContain('planner orders reopen 100231 --reason "Cancelled by mistake" --profile test');
  await ui.press(keys.end);
  expect(ui.screen()).toMatch(/reopen by csr@example.com.*\n.*CANCELLED → READY TO WORK.*\n.*Cancelled by mistake/);
  await ui.press(keys.escape, keys.escape);
  expect(ui.screen()).toMatch(/100231 +READY TO WORK/);
});

test('the whole flow typed in one burst loses no key, and a second Enter sends nothing more', async () => {
  const ui = await openTui({ orders: [cancelled] });
  await ui.press('/100231\rrCustomer called\r\r');

  expect((await ui.company.api.orders.history({ id: 1 })).at(-1)).toMatchObject({ reason: 'Customer called' });
  expect(ui.calls.filter((route) => route === 'orders.setStatus')).toHaveLength(1);
});

test('the reason is required, and at most 500 characters', async () => {
  const ui = await openTui({ orders: [cancelled] });
  await ui.press(keys.reopen);
  await ui.submit('  ');
  expect(ui.screen()).toContain('The reason must be specified');
  await ui.submit('a'.repeat(501));
  expect(ui.screen()).toContain('Must be at most 500 characters.');
  expect(ui.calls).not.toContain('orders.setStatus');
});

test('a pasted reason with line breaks is one insertion, and the command quotes it for a shell', async () => {
  const ui = await openTui({ orders: [cancelled], size: [140, 40] });
  await ui.press(keys.reopen, pasted("It's $5\r\nnot 6\n"));
  expect(ui.screen()).toContain("Reason: It's $5 not 6");
  await ui.press(keys.enter);
  expect(ui.screen()).toContain(`--reason 'It'\\''s $5 not 6'`);
});

test('a CSR is told who can reopen a completed order, and the reason typed ahead runs no command', async () => {
  const ui = await openTui({ as: 'csr', orders: [{ number: 100231, status: 'completed' }] });
  await ui.press('/100231\rrcustomer query\r');

  expect(ui.screen()).toContain('The role admin may not reopen an order that is COMPLETED.');
  expect(ui.screen()).toContain('Ask a user with the role superAdmin.');
  expect(ui.screen()).toContain('Order 100231');
  expect(ui.footer()).not.toContain('reopen');
});

test('reopening an order that was never scheduled warns of what it lacks', async () => {
  const ui = await openTui({ orders: [{ ...cancelled, draft: true, applicator: null, validator: null }] });
  await ui.press(keys.reopen);
  await ui.submit('Back on');
  await ui.press(keys.enter);
  expect(ui.screen()).toContain('Order 100231 is not fit for work yet. applicator');
});

test('a dead service keeps the reason, and Enter tries again', async () => {
  const ui = await openTui({ orders: [cancelled] });
  ui.failNext('orders.setStatus', new PlannerError('unreachable', 'No answer.', { hint: 'Is it running?' }));
  await ui.press(keys.reopen);
  await ui.submit('Wrong order');
  expect(ui.screen()).toMatch(/Reason: Wrong order.*\n.*No answer\..*\n.*Is it running\?/);
  await ui.press(keys.enter);
  expect(ui.cursorRow()).toContain('READY TO WORK');
});

test('when a colleague reopened it first, the order is read again and the user is told', async () => {
  const ui = await openTui({ orders: [cancelled] });
  await ui.press(keys.reopen);
  await ui.company.as('csr').orders.setStatus({ id: 1, status: 2, message: 'Theirs' });
  await ui.submit('Mine');

  expect(ui.screen()).toContain('Save order error. Status different from database.');
  expect(ui.screen()).toContain('Someone else changed order 100231');
  expect(ui.cursorRow()).toContain('READY TO WORK');
});

test('when a colleague reopened and cancelled it meanwhile, nothing is saved until Enter is pressed again', async () => {
  const ui = await openTui({ orders: [cancelled] });
  await ui.press(keys.reopen);
  await ui.company.api.orders.setStatus({ id: 1, status: 2, message: 'Theirs' });
  await ui.company.api.orders.setStatus({ id: 1, status: -1 });
  await ui.press('Mine\r\r');

  expect(ui.screen()).toMatch(/Reason: Mine.*\n.*Someone else changed order 100231/);
  expect(ui.cursorRow()).toContain('CANCELLED');
  await ui.press(keys.enter);
  expect(ui.cursorRow()).toContain('READY TO WORK');
});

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
  const ui = await openTui({ as: 'reporter', orders: [{}], size: [140, 80] });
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
