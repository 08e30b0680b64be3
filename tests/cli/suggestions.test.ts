import { expect, test } from 'vitest';
import { root } from '../../src/commands/index.ts';
import { openCli } from '../support/cli.ts';

test.each([
  ['ordrs', '"planner orders"'],
  ['export', '"planner exports"'],
  ['reopen 100231', '"planner orders reopen"'],
  ['reopn', '"planner orders reopen"'],
  ['help reopen', '"planner orders reopen"'],
  ['list rooms', '"planner rooms list"'],
  ['orders ls', '"planner orders list"'],
  ['orders search', '"planner search"'],
  ['100231', '"planner orders show 100231"'],
  ['--jsno orders list', '--json'],
  ['orders list --dryrun', '--dry-run'],
  ['orders list --stauts=created', '--status'],
  ['orders edit 1 --note Hello', '--order-note'],
  ['orders list --format jsno', 'json'],
  ['orders list --status canceled', 'cancelled'],
  ['xyzzy', undefined],
  ['rooms reopen', undefined],
])('for "%s", planner suggests %s', async (line, meant) => {
  const { code, stdout, stderr } = await openCli().planner(line);
  expect([code, stdout, /Did you mean (.*)\?/.exec(stderr)?.[1]]).toEqual([2, '', meant]);
});

test("each group's help ends with examples of its commands", async () => {
  const { planner } = openCli();
  for (const [name, { load }] of Object.entries(root.verbs)) {
    if ('verbs' in (await load()).default)
      expect((await planner(`${name} --help`)).stdout).toMatch(new RegExp(`\nExamples:\n.*planner ${name} `));
  }
});
