import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCompanyCli } from '../support/cli.ts';
import { anOrder, polishOrder } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { upload } from '../support/order-actions.ts';
import { finished } from './support.ts';

test('an admin archives a season, and support finds an order in it and reopens it', async () => {
  const company = await openCompanyCli();
  const { api, planner } = company;
  await api.contacts.create({ customer: '200101', lastname: 'Huber' });
  await api.orders.create({ ...anOrder, customerPO: 'PO-7' });
  await api.orderFiles.attach({ id: 1 }, { files: [upload('door.jpg', 'photo')] });
  await api.orderFiles.uploadChecklist({ id: 1 }, { files: [upload('scan.pdf', '%PDF-signed')] });
  await finished(company, { applicationDate: '2026-10-01' });
  await api.orders.create(anOrder);
  await finished(company, polishOrder);

  expect((await planner('archives candidates')).stdout).toMatch(/4101\s+Service Alto Adige\s+EMEA\s+IT\s+1\s+2\s+1\n/);
  expect(await planner('archives create old')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('--provider: At least one Provider must be selected'),
  });
  const create = 'archives create "Autumn 26" --provider 4101 --before 2026-10-01';
  expect((await planner(`${create} --as coordinator@example.com`)).code).toBe(4);
  expect((await planner(`${create} --dry-run --json`)).json).toMatchObject({ ordersCount: 1, unfinishedCount: 1 });
  expect((await planner(create)).stdout).toContain(
    '1 order of 1 customer. Still live: 1 unfinished order and 1 later one.',
  );
  await planner('archives create other --provider 4103');
  expect((await planner('archives list --json --fields name')).json).toEqual([
    { name: 'other' },
    { name: 'Autumn 26' },
  ]);

  expect((await planner('search po-7 --json')).json).toMatchObject([
    { kind: 'archived-order', number: 100001, archive: 'Autumn 26' },
  ]);
  expect((await planner('archives search --customer muller --numbers')).stdout).toBe('100001\n');
  expect((await planner('archives search')).code).toBe(3);
  expect((await planner('archives show "autumn 26" 100001')).stdout).toMatch(/Archive +Autumn 26 \(read-only\)/);
  expect((await planner('archives history "Autumn 26" 100001 --json')).json).toHaveLength(3);
  for (const place of ['other 100001', 'other 100002', 'none 100001', 'other 99999999999']) {
    expect((await planner(`archives show ${place}`)).code).toBe(5);
  }

  const out = join(scratchFolder(), 'out.csv');
  const saved = async (line) => {
    expect(await planner(`${line} --out ${out}`)).toMatchObject({ code: 0 });
    return readFileSync(out, 'utf8');
  };
  const [{ id }] = (await planner('archives attachments "Autumn 26" 100001 --json')).json;
  expect(await saved(`archives download attachment "Autumn 26" 100001 ${id}`)).toBe('photo');
  expect((await planner(`archives download attachment other 100004 ${id} --out ${out}`)).code).toBe(5);
  expect(await saved('archives download checklist "Autumn 26" 100001')).toBe('%PDF-signed');
  expect(await saved('archives download attachments "Autumn 26" 100001')).toMatch(/^PK.*door\.jpg/s);
  expect(await saved('archives contacts "Autumn 26"')).toContain('Huber');
  expect((await planner(`archives contacts other --out ${out}`)).code).toBe(5);
  expect((await saved('exports orders --archive "Autumn 26"')).match(/^1000\d\d/gm)).toEqual(['100001']);

  const { error } = await planner('orders reopen 100001 --reason "Wrong batch" --json');
  expect(error).toMatchObject({ code: 'not_found', message: 'Order 100001 is in the archive "Autumn 26".' });
  const [show, restore] = [...error.hint.matchAll(/"planner ([^"]+)"/g)].map(([, line]) => line);
  expect((await planner(`${show} --json`)).json).toMatchObject({ number: 100001, customerPO: 'PO-7' });
  expect((await planner(`${restore} --json`)).json).toMatchObject({ ordersCount: 1, leftCount: 0 });
  expect((await planner('orders reopen 100001 --reason "Wrong batch" --json')).json.status).toBe(2);
  expect((await planner('search po-7 --json')).json).toMatchObject([{ kind: 'order', archive: null }]);
  expect((await planner('archives log --json')).json.map(({ action }) => action)).toEqual([
    'create',
    'create',
    'restore',
  ]);
});
