import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCompanyCli } from '../support/cli.ts';
import { anOrder } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';

test('orders are moved along in batches, and each says what became of it', async () => {
  const { planner, api } = await openCompanyCli();
  await api.orders.create({ ...anOrder, externalOrigin: 'shop' });
  await api.orders.create({ ...anOrder, status: 2 });
  const accepted = await planner('orders accept 100001 100002 --json');
  expect([accepted.code, accepted.json.map(({ ok }) => ok)]).toEqual([8, [true, false]]);
  expect((await planner('orders unrelease 100002')).code).toBe(2);
  expect((await planner('orders unrelease 100002 --reason "Wrong room" --json')).json.status).toBe(1);
  await planner('orders release -', { stdin: '100001\n100002\n' });
  expect((await planner('orders unassign 100001')).stdout).toBe('Order 100001 was unassigned.\n');
  expect((await planner('orders apply 100002 --as reporter@example.com')).code).toBe(4);
  expect((await planner('orders apply 100002 --json')).json.statusName).toBe('APPLIED');
  expect((await planner('orders actions 100001')).stdout).toMatch(
    /Release to work\s+release\s+no\s+.*Applicator must be/,
  );
  expect((await planner('orders parents 100002 --json')).json).toMatchObject([{ number: 100001 }]);
  expect((await planner('orders parents --sold-to 200101 --sequence third')).stderr).toContain('No orders found');
  expect((await planner('orders motives')).stdout).toContain('assumed');

  await api.seasons.create({ name: '2026' });
  await api.accountManagers.create({ number: '5001', name: 'Eva Rossi' });
  await planner('orders cancel 100001 --yes');
  expect((await planner('orders assign-manager 100001')).code).toBe(2);
  expect((await planner('orders assign-manager 100001 --manager 5001 --json')).json.accountManager.name).toBe(
    'Eva Rossi',
  );
  expect((await planner('orders archive 100001 --season 2026')).stderr).toContain('--yes');
  expect((await planner('orders archive 100001 --season 2026 --dry-run --json')).json.season).toBe('2026');
  expect((await planner('orders archive 100001 100002 --season 2026 --yes')).code).toBe(8);
  expect((await planner('orders list --numbers')).stdout).toBe('100002\n');
});

test('a drop-off and a self-application end with what was told, and show it', async () => {
  const { planner, api } = await openCompanyCli();
  await api.orders.create({ ...anOrder, specialProcess: 'DROP_OFF', status: 2 });
  expect((await planner('orders dropoff 100001')).code).toBe(2);
  expect((await planner('orders dropoff 100001 --variety Gala')).code).toBe(2);
  expect((await planner('orders dropoff 100001 --variety "Sample apple=0"')).code).toBe(3);
  expect((await planner('orders dropoff 100001 --variety "Sample apple=1200"')).code).toBe(0);
  expect((await planner('orders show 100001')).stdout).toMatch(/1,200 bins\s+Sample apple/);

  await planner('orders create --file fixtures/orders/fungicides-self-application.json');
  expect((await planner('orders self-complete 100002')).stderr).toContain('--yes');
  expect((await planner('orders self-complete 100002 --material SAMPLE-34:2 --yes')).code).toBe(3);
  const done = await planner('orders self-complete 100002 --material SAMPLE-34:2:L:26,9 --yes --json');
  expect(done.json.materialOrdersUsed).toMatchObject([{ quantityNeeded: 2, batchNumber: 'L:26,9' }]);
});

test('files are attached, listed, saved and removed', async () => {
  const { planner, api } = await openCompanyCli();
  await api.orders.create(anOrder);
  const folder = scratchFolder();
  const paths = Array.from({ length: 10 }, (_, index) => join(folder, `${index}.jpg`));
  for (const path of paths) writeFileSync(path, `picture ${path}`);
  const out = join(folder, 'out');

  expect((await planner(['orders', 'attach', '100001', ...paths, out])).code).toBe(3);
  const attached = await planner(['orders', 'attach', '100001', ...paths]);
  expect(attached.stdout).toBe('Order 100001 was given 10 attachments.\n');
  expect((await planner('orders detach 100001 1')).code).toBe(2);
  await planner('orders detach 100001 1 --yes');
  expect((await planner('orders attachments 100001 --json')).json).toHaveLength(9);
  await planner(`orders download attachment 100001 10 --out ${out}`);
  expect(readFileSync(out)).toEqual(readFileSync(paths[9]));

  const early = await planner(`orders download checklist 100001 --out ${out}.pdf`);
  expect([early.code, existsSync(`${out}.pdf`)]).toEqual([3, false]);
  const uploaded = await planner(`orders upload-checklist 100001 ${paths[0]} --paper --json`);
  expect([uploaded.json.status, uploaded.stderr]).toEqual([7, expect.stringContaining('uploaded with success')]);
  await planner(`orders download checklist 100001 --out ${out}`);
  expect(readFileSync(out)).toEqual(readFileSync(paths[0]));
});
