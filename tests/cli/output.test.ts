import { expect, test } from 'vitest';
import { linesOf, withOrders } from './support.ts';

const escapeCode = '\x1b';

test('a global flag goes before, between or after the words of a command, and the last one counts', async () => {
  const { planner } = await withOrders(1);
  for (const line of [
    '--json orders show 100001',
    'orders --json show 100001',
    'orders show 100001 --format json',
    '--format csv orders show 100001 --format=json',
    '--profile nowhere orders show 100001 --json --profile local',
  ]) {
    expect((await planner(line)).json.number, line).toBe(100001);
  }
});

test('--json gives an object for one record, with the promised fields and types', async () => {
  const { planner } = await withOrders(1, { soldTo: '0000200101', orderNote: 'Gate 2' });
  const reference = { id: expect.any(Number), name: expect.any(String) };
  const { json } = await planner('orders show 100001 --json');
  expect(json).toMatchObject({
    id: expect.any(Number),
    number: 100001,
    version: expect.any(Number),
    type: 'SMARTFRESH',
    status: expect.any(Number),
    statusName: expect.any(String),
    provider: reference,
    soldTo: { ...reference, number: '200101' },
    shipTo: { ...reference, number: '200101' },
    room: reference,
    crop: reference,
    applicationScheduledDate: '2026-09-14T08:00:00+02:00',
    validationScheduledDate: '2026-09-15T08:00:00+02:00',
    orderNote: 'Gate 2',
  });
  expect(json.materialOrdersRecommended).not.toEqual([]);
});

test('a list comes in four formats, with the chosen fields, and nothing else on stdout', async () => {
  const { planner } = await withOrders(2);
  const list = (flags) => planner(`orders list --sort number --fields number,shipTo.name ${flags}`);
  const rows = [100001, 100002].map((number) => ({ number, shipTo: { name: 'Obsthof Müller' } }));

  expect((await list('--json')).json).toEqual(rows);
  expect(linesOf((await list('--format ndjson')).stdout).map((line) => JSON.parse(line))).toEqual(rows);
  expect(linesOf((await list('--format csv')).stdout)).toEqual([
    'number,shipTo.name',
    '100001,Obsthof Müller',
    '100002,Obsthof Müller',
  ]);
  expect((await list('')).stdout).toBe('NUMBER  SHIPTO.NAME\n100001  Obsthof Müller\n100002  Obsthof Müller\n');
});

test('an empty list is still an array', async () => {
  const { planner } = await withOrders(0);
  expect(await planner('orders list --json')).toMatchObject({ code: 0, json: [] });
  expect(await planner('orders list --numbers --json')).toMatchObject({ code: 0, json: [] });
});

test('--numbers prints one number a line, or an array with --json', async () => {
  const { planner } = await withOrders(2);
  expect((await planner('orders list --sort number --numbers')).stdout).toBe('100001\n100002\n');
  expect((await planner('orders list --sort number:desc --numbers --json')).json).toEqual([100002, 100001]);
});

test('an unknown field lists the known ones, before anything is written', async () => {
  const { planner } = await withOrders(1);
  const { code, stderr } = await planner('orders cancel 100001 --yes --fields nmber');
  expect(code).toBe(2);
  expect(stderr).toMatch(/nmber.*statusName.*shipTo\.name/);
  expect((await planner('orders list --status cancelled --count')).stdout).toBe('0\n');
});

test('a terminal shows 30 rows and the total; a pipe and other formats get every row', async () => {
  const { planner } = await withOrders(32);
  const rows = async (line, options) => (await planner(line, options)).stdout.match(/\b1000\d\d\b/g).length;
  const terminal = { columns: 120 };

  expect(await rows('orders list', terminal)).toBe(30);
  expect((await planner('orders list', terminal)).stderr).toMatch(/30 of 32 orders.*--all/);
  expect(await rows('orders list --all', terminal)).toBe(32);
  expect(await rows('orders list --format csv --fields number', terminal)).toBe(32);
  expect(await rows('orders list')).toBe(32);
  expect(await rows('orders list --limit 5')).toBe(5);
  expect((await planner('orders list --count')).stdout).toBe('32\n');
});

test('a table fits its terminal; piped, it is plain and its cells are whole', async () => {
  const { planner } = await withOrders(1);
  const narrow = await planner('orders list', { columns: 60 });
  expect(Math.max(...linesOf(narrow.stdout).map((line) => line.length))).toBeLessThanOrEqual(60);

  const piped = await planner('orders list', { env: { NO_COLOR: undefined } });
  expect(piped.stdout.match(/Obsthof Müller/g)).toHaveLength(2);
  expect(piped.stdout).not.toContain(escapeCode);
});

test('a terminal gets colour unless NO_COLOR is set', async () => {
  const { planner } = await withOrders(1);
  expect((await planner('orders list', { columns: 120, env: { NO_COLOR: undefined } })).stdout).toContain(escapeCode);
  expect((await planner('orders list', { columns: 120, env: { NO_COLOR: '1' } })).stdout).not.toContain(escapeCode);
});

test('CSV keeps a spreadsheet from running a note as a formula, unless --raw', async () => {
  const { planner } = await withOrders(1, { orderNote: '=1+1' });
  const note = async (flag) =>
    linesOf((await planner(`orders list --format csv --fields orderNote ${flag}`)).stdout)[1];
  expect(await note('')).toContain("'=1+1");
  expect(await note('--raw')).toBe('=1+1');
});

test('a list says its scope and a write its target on stderr, unless --quiet', async () => {
  const { planner, location } = await withOrders(2);
  expect((await planner('orders list')).stderr).toMatch(/EMEA.*CURRENT/);
  expect((await planner('orders cancel 100001 --yes')).stderr).toContain(`"local" (${location})`);
  expect((await planner('orders list --quiet')).stderr).toBe('');
  expect(await planner('orders cancel 100002 --yes --quiet')).toMatchObject({ code: 0, stderr: '' });
});
