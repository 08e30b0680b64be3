import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCompanyCli } from '../support/cli.ts';
import { americanOrder, anOrder } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { copies } from '../support/order-copies.ts';

test('search names a missing number, and suggests a name after a typo', async () => {
  const { api, planner } = await openCompanyCli();
  await api.orders.create(anOrder);
  const some = await planner('search 100001 100009 --json');
  expect(some).toMatchObject({ code: 0, json: [{ number: 100001 }] });
  expect(some.stderr).toContain('No result found for 100009.');
  expect(await planner('search muler --json')).toMatchObject({
    code: 5,
    json: [],
    error: { message: 'No result found for "muler".', hint: 'Did you mean Obsthof Müller?' },
  });
});

test('the list and the export take the same filters, and a refusal names the flags', async () => {
  const { api, planner } = await openCompanyCli();
  await api.orders.create(anOrder);
  await api.orders.create({ ...americanOrder, isFoc: true, approvedBy: 'Eva' });
  const filters = '--additional-information foc --applicator ana@example.com --region all';
  const exporting = `exports orders --out "${join(scratchFolder(), 'orders.csv')}"`;
  expect((await planner(`orders list ${filters} --numbers`)).stdout).toBe('100002\n');
  expect((await planner(`${exporting} ${filters} --json`)).json.count).toBe(1);
  for (const command of ['orders list', exporting]) {
    const { code, error } = await planner(`${command} --from 2026-09-30 --to 2026-09-01 --season 1999 --json`);
    expect([code, error.errors.map(({ field }) => field)]).toEqual([3, ['--season', '--from', '--to']]);
  }
});

test('a list stops counting at 1,000, and --count does not', async () => {
  const { api, database, planner } = await openCompanyCli();
  await api.orders.create(anOrder);
  await copies(1002)({ database });
  const noteOf = async (flags) => (await planner(`orders list ${flags}`, { columns: 120 })).stderr;
  expect(await noteOf('')).toMatch(/^Showing 30 of 1,000\+ orders in .* Give --all for the rest\./);
  expect(await noteOf('--numbers --limit 2000')).toMatch(/^1,002 orders in /);
  expect((await planner('orders list --count')).stdout).toBe('1002\n');
});
