import { expect, test } from 'vitest';
import { openCompanyCli } from '../support/cli.ts';
import { anOrder } from '../support/company.ts';

test('a release on sample doses is refused, and works once the admin has followed the message', async () => {
  const { planner } = await openCompanyCli();
  await planner('settings set doses.strict true');
  const release = () => planner('orders create --file - --release --json', { stdin: JSON.stringify(anOrder) });

  const refused = await release();
  expect(refused.code).toBe(3);
  const messages = refused.error.errors.map(({ message }) => message).join('\n');
  const mends = [...messages.matchAll(/"planner ([a-z -]+ confirm [^"]+)"/g)].map(([, line]) => line);
  expect(mends).not.toEqual([]);
  for (const mend of mends) {
    expect((await planner(mend)).code, `${mend} asks first`).toBe(2);
    expect((await planner(`${mend} --yes`)).code, mend).toBe(0);
  }
  expect((await release()).json).toMatchObject({ status: 2 });
});

test('rates are entered as doses, and the command says when a level lost its item', async () => {
  const { planner } = await openCompanyCli();
  await planner('rates create cherry --country it --pouches-low 0.02 --pouches-high 0.04');
  const moved = await planner('rates edit CHERRY --country IT --pouches-medium 0.04');
  expect(moved.stderr).toContain('POUCHES HIGH is now empty');
  expect((await planner('rates list --country IT --crop CHERRY')).stdout).toMatch(/CHERRY +catalogue +0\.02\/0\.04\/-/);

  const read = (await planner('rates show CHERRY --country IT --json')).stdout;
  await planner('rates edit CHERRY --country IT --unset pouches-low');
  expect((await planner('rates edit CHERRY --country IT --file -', { stdin: read })).code).toBe(6);

  await planner('rates delete CHERRY --country IT --dry-run');
  expect((await planner('rates delete CHERRY --country IT --yes')).code).toBe(0);
  expect((await planner('rates show CHERRY --country IT')).code).toBe(5);
  expect((await planner('rates list --country ZZ')).code).toBe(3);
});

test('a recommendation is written once, applied to others, and shown on the board', async () => {
  const { planner } = await openCompanyCli();
  await planner('recommendations create PEAR --provider 4101 --message "Call first"');
  expect((await planner('recommendations apply PEAR --provider 4101 --yes')).code).toBe(2);
  await planner('recommendations apply PEAR --provider 4101 --to 4103,4301 --yes');
  expect((await planner('recommendations board')).stdout.match(/Call first/g)).toHaveLength(2);

  const board = (await planner('recommendations board --region all --json')).stdout.replace(
    'Call first',
    'Write first',
  );
  expect((await planner('recommendations save - --json', { stdin: board })).json).toEqual({
    created: 0,
    updated: 1,
    deleted: 0,
    unchanged: 2,
  });
  expect((await planner('recommendations save -', { stdin: board })).code).toBe(6);
});
