import { existsSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { openCli, openCompanyCli } from '../support/cli.ts';
import { anOrder } from '../support/company.ts';
import { scratchFolder } from '../support/databases.ts';
import { password, withOrders } from './support.ts';

test('with no workspace, a command says how to get one and writes nothing', async () => {
  const { planner, home } = openCli();
  const { code, stdout, stderr } = await planner('orders list');
  expect([code, stdout]).toEqual([2, '']);
  for (const way of ['planner demo', 'planner init', 'planner login --url']) expect(stderr).toContain(way);
  expect(existsSync(home)).toBe(false);
});

test('wrong usage is exit 2, names what is wrong, and ends in JSON when that was asked for', async () => {
  const { planner } = await withOrders(1);
  const cases = {
    ordrs: 'orders',
    orders: 'list',
    'orders list --stauts created': '--status',
    'orders list --status lost': 'cancelled',
    'orders list --status ""': '--status',
    'orders list --from 2026-13-01': '2026-13-01',
    'orders list --limit 0': '--limit',
    'orders list --format csv': 'not both',
    'orders list --profile nowhere': 'nowhere',
    'orders show': 'NUMBER',
    'orders show seven': 'seven',
    'orders show 100001 100002': 'arguments',
    'orders cancel , --yes': 'order number',
    'exports orders --out orders.pdf': '.xlsx',
  };
  for (const [line, named] of Object.entries(cases)) {
    const result = await planner(`--json ${line}`);
    expect(result, line).toMatchObject({ code: 2, stdout: '', error: { code: 'usage' } });
    expect(JSON.stringify(result.error), line).toContain(named);
  }
});

test.each([
  ['orders cancel 100001', '--yes'],
  ['orders cancel 100001 --no-input', '--yes'],
  ['orders reopen 100001', '--reason'],
  ['orders create', '--type'],
  ['exports orders', '--out'],
  ['users create --username bo@example.com --firstname Bo --lastname Example --role admin', '--password-stdin'],
])('without a terminal, "%s" does not prompt and names %s', async (line, flag) => {
  const { planner } = await withOrders(1);
  const { code, stderr } = await planner(line, { stdin: 'y\n' });
  expect(code).toBe(2);
  expect(stderr).toContain(flag);
  expect((await planner('orders history 100001 --json')).json).toHaveLength(1);
});

test.each([`login --password=${password}`, `--password=${password} login`, `init --password ${password}`])(
  'a secret is not taken as an argument, nor repeated: %s',
  async (line) => {
    const { code, stderr } = await openCli().planner(line);
    expect(code).toBe(2);
    expect(stderr).not.toContain(password);
  },
);

test('bad input is exit 3, names its cause, and stores nothing', async () => {
  const { planner } = await openCompanyCli();
  const folder = scratchFolder();
  const cases = [
    [undefined, 'no such file'],
    ['', 'empty'],
    ['{\n  "type": "SMARTFRESH",\n}', 'line 3'],
    ['[]', 'not a JSON object'],
    [Buffer.from('{"room":"Kühlhaus"}', 'latin1'), 'UTF-8'],
    [JSON.stringify({ ...anOrder, shipto: '200101' }), 'shipTo'],
    [JSON.stringify({ ...anOrder, soldTo: '999' }), '999'],
  ];
  for (const [index, [content, cause]] of cases.entries()) {
    const file = join(folder, `${index}.json`);
    if (content !== undefined) writeFileSync(file, content);
    const { code, stdout, stderr } = await planner(['orders', 'create', '--file', file]);
    expect([code, stdout], cause).toEqual([3, '']);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  }
  expect((await planner('orders list --count')).stdout).toBe('0\n');
});

test("a failure's last line on stderr holds its code, its message and its fields", async () => {
  const { planner } = await openCompanyCli();
  const refused = await planner('orders create --file - --sold-to 999 --json', { stdin: JSON.stringify(anOrder) });
  expect(refused.error).toMatchObject({
    code: 'invalid',
    message: expect.any(String),
    errors: [{ field: 'soldTo', message: expect.stringContaining('999') }],
  });
  expect(await planner('orders show 7 --json')).toMatchObject({ code: 5, error: { code: 'not_found', errors: [] } });
});

test("--as acts with that user's rights; otherwise you are the super admin", async () => {
  const { planner } = await withOrders(1);
  expect((await planner('whoami --json')).json).toMatchObject({ username: 'admin@example.com', role: 'superAdmin' });
  expect(await planner('orders cancel 100001 --yes --json --as reporter@example.com')).toMatchObject({
    code: 4,
    error: { code: 'forbidden' },
  });
  expect((await planner('whoami --as nobody@example.com')).code).toBe(4);

  await planner('--as csr@example.com orders cancel 100001 --yes');
  expect(JSON.stringify((await planner('orders history 100001 --json')).json.at(-1).user)).toContain('csr@example.com');
});

test('--debug shows each request with its timing, and no secret', async () => {
  const { planner } = await openCompanyCli();
  const { code, stderr } = await planner(
    'users create --username bo@example.com --firstname Bo --lastname Example --role admin --password-stdin --debug',
    { stdin: password },
  );
  expect(code).toBe(0);
  expect(stderr).toMatch(/POST \S+\/users .*bo@example\.com.* \d+ ms/);
  expect(stderr).not.toContain(password);
});
