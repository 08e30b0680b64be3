import { expect, test } from 'vitest';
import { openCli, openCompanyCli } from '../support/cli.ts';
import { anOrder } from '../support/company.ts';
import { standIn, withOrders } from './support.ts';

test('a name of digits with a leading zero is never taken for the id of another record', async () => {
  const { planner } = await openCompanyCli();
  const first = (await planner('rooms show 1 --json')).json;
  await planner('rooms create --customer 200101 --name 001 --volume 10');
  const edit = await planner('rooms edit 001 --volume 20');
  expect(edit.code).toBe(5);
  expect(edit.stderr).toContain('by its name, give --customer too');
  expect((await planner('rooms show 1 --json')).json).toEqual(first);
  expect((await planner('rooms show 001 --customer 200101 --json')).json).toMatchObject({ name: '001', volume: 10 });
  expect((await planner('variety-groups show "Sample apples"')).stderr).toContain('by its name, give --country too');
});

test('a refused filter is named by the flag that was typed', async () => {
  const { planner } = await openCompanyCli();
  const cases = {
    'orders list --applicator no@example.com': '--applicator',
    'orders parents --sold-to 9': '--sold-to',
    'rooms list --customer 9': '--customer',
    'users list --provider 999': '--provider',
    'exports rooms --provider 999 --out x.csv --dry-run': '--provider',
    'planning show --applicator no@example.com': '--applicator',
    'planning conflicts --provider 999': '--provider',
    'materials pick-list --from 2026-10-01 --to 2026-09-01': '--to',
  };
  for (const [line, field] of Object.entries(cases))
    expect(await planner(`${line} --json`), line).toMatchObject({ code: 3, error: { errors: [{ field }] } });
});

test('the edit of a record previews each field', async () => {
  const { planner } = await openCompanyCli();
  await planner('rooms create --customer 200101 --name Cellar --volume 10');
  const { stderr } = await planner('rooms edit Cellar --customer 200101 --volume 20 --dry-run');
  expect(stderr.split('\n').slice(1)).toEqual(['volume: 10 → 20', '']);
});

test('a suggestion is what was meant, or there is none', async () => {
  const { planner } = openCli();
  const cases = {
    'orders lsit': 'Did you mean "planner orders list"?',
    'orders edit 1 --note x': 'Did you mean --order-note?',
    'login --password=secret': 'Did you mean --password-stdin or --new-password-stdin?',
    'exports orders --type SMARTFRESH': '--order-type SMARTFRESH',
  };
  for (const [line, meant] of Object.entries(cases)) expect((await planner(line)).stderr, line).toContain(meant);
  for (const line of ['region MARS', 'orders edit 1 --unset foo'])
    expect((await planner(line)).stderr, line).not.toContain('Did you mean');
});

test('"settings get" prints one value, and never a secret', async () => {
  const { planner } = await openCompanyCli();
  await planner('settings set buildEnv staging');
  await planner('settings set mail.password --value-stdin', { stdin: 'hush' });
  expect((await planner('settings get buildEnv')).stdout).toBe('staging\n');
  expect((await planner('settings get mail.password')).stdout).toBe('[hidden]\n');
  expect((await planner('settings get mail.password --json')).stdout).not.toContain('hush');
  expect(await planner('settings get buildenv')).toMatchObject({
    code: 3,
    stderr: expect.stringContaining('buildEnv?'),
  });
});

test('a refused PLANNER_TOKEN is named, since signing in would not mend it', async () => {
  const refusal = { code: 'unauthenticated', message: 'The session has ended, or the token is not valid.', errors: [] };
  const { url } = await standIn((_request, response) =>
    response.writeHead(401, { 'content-type': 'application/json' }).end(JSON.stringify(refusal)),
  );
  const result = await openCli({ PLANNER_URL: url, PLANNER_TOKEN: 'old' }).planner('orders list --json');
  expect(result).toMatchObject({ code: 4, error: { hint: expect.stringContaining('PLANNER_TOKEN') } });
});

test('an order for a disabled customer says how to enable it', async () => {
  const { planner } = await openCompanyCli();
  await planner('customers disable 200101');
  const result = await planner('orders create --file - --json', { stdin: JSON.stringify(anOrder) });
  expect(result).toMatchObject({ code: 3, error: { hint: expect.stringContaining('planner customers enable') } });
});

test('each action of an order names a command that exists, or says that it has none', async () => {
  const { planner } = await withOrders(1);
  const rows = (await planner('orders actions 100001')).stdout.trim().split('\n').slice(1);
  const commands = Object.fromEntries(rows.map((row) => row.split(/ {2,}/)));
  expect(commands['Set as created']).toBe('accept');
  for (const words of Object.values(commands).filter((each) => each !== '(none yet)'))
    expect((await planner(`orders ${words} --help`)).stdout).toContain(
      `Usage: planner orders ${words.split(' -')[0]} `,
    );
});
