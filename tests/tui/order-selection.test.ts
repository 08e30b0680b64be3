import { expect, test } from 'vitest';
import { PlannerError } from '../../src/domain/errors.ts';
import { copies } from '../support/order-copies.ts';
import { runShown } from '../support/shown-command.ts';
import { keys, openTui } from '../support/tui.tsx';

const created = { status: 'created' } as const;
const countOf = async ({ company }, filter) => (await company.api.orders.page(filter)).totalElements;

test('a bulk release reports which failed and why, and those stay selected', async () => {
  const orders = [created, { ...created, applicator: null }, { status: 'cancelled' as const }, created, created];
  const ui = await openTui({ orders });
  await ui.press('j    ');
  expect(ui.screen()).toContain('4 orders selected');
  await ui.press('w');
  expect(ui.screen()).toMatch(/Release 4 orders\?[\s\S]*It does not apply to 1 other order/);
  await ui.company.api.orders.update({ id: 4, orderNote: 'Theirs' });
  await ui.press('y');

  expect(ui.screen()).toMatch(/✗ 100003.*\n.*CANCELLED: Only for an order that is CREATED or UNASSIGNED/);
  expect(ui.screen()).toMatch(/✗ 100002.*\n.*applicator/);
  expect(ui.screen()).toMatch(/✗ 100004.*\n.*Someone else changed it/);
  expect(ui.screen()).toMatch(/1 order released, 3 failed.*\n.*planner orders release 100001 --profile/);
  await ui.press(keys.escape, 'wy', keys.escape);
  expect(ui.screen()).toMatch(/\[ \] +100005 +CREATED.*\n.*\[ \] +100004 +READY TO WORK.*\n.*\[x\] +100003/);
  await ui.press(keys.escape, keys.escape);
  expect(ui.screen()).not.toContain('selected');
});

test('all matches reach beyond the rows that were read, and the piped command does the same', async () => {
  async function prepare(company) {
    await copies(120)(company);
    await company.api.orders.setStatus({ id: 7, status: 2, message: 'Not this one' });
    await company.api.seasons.create({ name: '2026' });
  }
  const setup = { orders: [{ status: 'cancelled' as const }], prepare };
  const [ui, twin] = [await openTui(setup), await openTui({ ...setup, service: 'signedIn' })];
  await ui.press('sj\r*');
  expect(ui.screen()).toContain('119 orders selected: all matches');
  await ui.press('A\r\r\r');
  expect(ui.screen()).toContain('119 orders archived to 2026');
  expect(ui.screen()).toContain('No orders found');
  expect(await runShown(ui, twin)).toMatchObject({ code: 0 });
  for (const each of [ui, twin]) expect(await countOf(each, { season: '2026' })).toBe(119);
});

test('of all matches, one that was unselected or has left the filter is not touched', async () => {
  const ui = await openTui({ orders: [created, created, created] });
  await ui.press('sjjj\r* ');
  await ui.company.api.orders.release({ id: 1 });
  await ui.press('xy');
  expect(ui.screen()).toContain('1 order had left this list meanwhile');
  expect(ui.screen()).toContain('planner orders cancel 100002 --yes');
  expect(await countOf(ui, { status: 'cancelled' })).toBe(1);
});

test('the progress shows, Esc stops it, and so does a dead service', async () => {
  const ui = await openTui({ orders: [{ status: 'cancelled' }], prepare: copies(3) });
  const first = ui.holdNext('orders.setStatus');
  await ui.type('*rAll back\r');
  await first.reached;
  await expect.poll(ui.screen).toContain('0 of 3 orders');
  await ui.type(`${keys.escape}j`);
  first.release();
  await ui.idle();
  expect(ui.screen()).toContain('1 order reopened, 2 not tried');

  ui.failNext('orders.setStatus', new PlannerError('unreachable', 'No answer.'));
  await ui.press(keys.escape, 'rAll back\r');
  expect(ui.screen()).toMatch(/No answer\.[\s\S]*2 orders still selected/);
  expect(await countOf(ui, { status: 'cancelled' })).toBe(2);
});

test('a sort keeps the selection and a filter drops it; a role is refused before anything is tried', async () => {
  const ui = await openTui({ as: 'planner', orders: [{ status: 'cancelled' }], prepare: copies(101) });
  await ui.press('*o\rA');
  expect(ui.screen()).toContain('101 orders selected');
  expect(ui.screen()).toContain('The role planner may not archive orders.');
  await ui.press('sj\r');
  expect(ui.screen()).not.toContain('selected');
});
