import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { americanOrder, anOrder } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { linesOf, password, withOrders } from './support.ts';

const stdin = JSON.stringify(anOrder);

test('a flag beats the file, which may be UTF-16 as PowerShell writes it', async () => {
  const { planner } = await withOrders(0);
  const utf16 = Buffer.from(`\ufeff${stdin}`, 'utf16le');
  const { json } = await planner('orders create --file - --room "CA 2" --json', { stdin: utf16 });
  expect(json).toMatchObject({ number: 100001, room: { name: 'CA 2' } });
});

test('support cancels an order and reopens it, and its history tells who and why', async () => {
  const { planner } = await withOrders(0);
  await planner('orders create --file - --release', { stdin });
  expect((await planner('orders cancel 100001 --yes --json')).json.statusName).toBe('CANCELLED');
  expect((await planner('orders reopen 100001 --reason "By mistake" --json')).json.statusName).toBe('READY TO WORK');

  const { json } = await planner('orders history 100001 --json');
  expect(json.map(({ action }) => action)).toEqual(['create', 'release', 'cancel', 'reopen']);
  expect(json.at(-1)).toMatchObject({
    at: expect.stringMatching(/^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/),
    reason: 'By mistake',
    changes: [{ field: 'status', from: expect.anything(), to: expect.anything() }],
  });
});

test('a batch tries each number; a mixed outcome is exit 8', async () => {
  const { planner } = await withOrders(2);
  expect(await planner('orders cancel 100001 7 100002 --yes --json')).toMatchObject({
    code: 8,
    error: { code: 'partial' },
    json: [
      { number: 100001, ok: true, error: null },
      { number: 7, ok: false, error: { code: 'not_found' } },
      { number: 100002, ok: true, error: null },
    ],
  });
});

test('a batch in which all failed gives their shared code, else 3', async () => {
  const { planner } = await withOrders(1);
  expect((await planner('orders cancel 7 8 --yes')).code).toBe(5);
  expect((await planner('orders cancel 7 100001 --yes --as reporter@example.com')).code).toBe(3);
});

test('- reads numbers from stdin and always answers a list; no numbers is exit 0', async () => {
  const { planner } = await withOrders(1);
  const { stdout } = await planner('orders list --status created --numbers');
  expect((await planner('orders release - --json', { stdin: stdout })).json).toEqual([
    { number: 100001, ok: true, error: null },
  ]);
  expect(await planner('orders cancel - --json')).toMatchObject({ code: 0, json: [] });
});

test('a word that is not a number stops a batch before it starts', async () => {
  const { planner } = await withOrders(1);
  expect((await planner('orders cancel - --yes', { stdin: '100001\nNUMBER\n' })).code).toBe(2);
  expect((await planner('orders list --status cancelled --count')).stdout).toBe('0\n');
});

test('--dry-run reports, changes nothing, and exits as the real run would', async () => {
  const { planner } = await withOrders(2);
  await planner('orders cancel 100002 --yes');
  const state = async () => (await planner('orders list --json')).stdout + (await planner('settings list')).stdout;
  const before = await state();
  const cases = {
    'orders create --file - --release': 0,
    'orders create --file - --sold-to 999': 3,
    'orders release 100001': 0,
    'orders cancel 100001': 0,
    'orders cancel 100001 7 --yes': 8,
    'orders reopen 100002 --reason Mistake': 0,
    'orders reopen 100001 --reason Mistake': 3,
  };
  for (const [line, code] of Object.entries(cases)) {
    const result = await planner(`${line} --dry-run`, { stdin });
    expect(result.code, line).toBe(code);
    if (code === 0) expect(result.stdout, line).toContain('would be');
  }
  expect(await state()).toBe(before);

  const user = 'users create --username bo@example.com --firstname Bo --lastname Example --role admin --password-stdin';
  expect((await planner(`${user} --dry-run`, { stdin: password })).code).toBe(0);
  expect((await planner('whoami --as bo@example.com')).code).toBe(4);
});

test('a list starts from the current region, while a search covers them all', async () => {
  const { planner, api } = await withOrders(1);
  await api.orders.create(americanOrder);
  expect((await planner('orders list --numbers')).stdout).toBe('100001\n');
  expect((await planner('orders list --region all --count')).stdout).toBe('2\n');
  expect((await planner('search 100001,100002 --json')).json.map(({ number }) => number).sort()).toEqual([
    100001, 100002,
  ]);
  expect((await planner('search muller --json')).json).toContainEqual(
    expect.objectContaining({ kind: 'customer', number: '200101', title: 'Obsthof Müller' }),
  );
  expect(await planner('search zzzz --json')).toMatchObject({ code: 5, json: [], error: { code: 'not_found' } });
});

test('an export covers every region, includes both of its days, and says its scope and count', async () => {
  const { planner, api } = await withOrders(1);
  await api.orders.create({ ...americanOrder, applicationDate: '2026-09-15 23:30' });
  await api.orders.create({ ...anOrder, applicationDate: '2026-09-16 00:00' });
  const out = join(scratchFolder(), 'orders.csv');
  const { code, stderr } = await planner(`exports orders --from 2026-09-14 --to 2026-09-15 --out "${out}"`);
  expect(code).toBe(0);
  expect(stderr).toMatch(/2 orders.*every region/);
  expect(linesOf(readFileSync(out, 'utf8'))).toHaveLength(3);
});

test('an export that fails, or is a dry run, leaves the old file and no other', async () => {
  const { planner } = await withOrders(1);
  const folder = scratchFolder();
  const out = join(folder, 'orders.csv');
  writeFileSync(out, 'old');

  expect((await planner(`exports orders --status cancelled --out "${out}"`)).code).toBe(5);
  expect((await planner(`exports orders --dry-run --out "${out}"`)).code).toBe(0);
  expect((await planner(`exports orders --out "${join(folder, 'missing', 'orders.csv')}"`)).code).toBe(3);
  expect([readdirSync(folder), readFileSync(out, 'utf8')]).toEqual([['orders.csv'], 'old']);

  await planner(`exports orders --status cancelled --allow-empty --out "${out}"`);
  expect(linesOf(readFileSync(out, 'utf8'))).toEqual([expect.stringContaining(',')]);
});
