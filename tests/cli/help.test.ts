import { expect, test } from 'vitest';
import { commandTree } from '../../scripts/reference/tree.js';
import { root } from '../../src/commands/index.ts';
import { openCli } from '../support/cli.ts';

test('every command shows its examples in its help', async () => {
  const { planner } = openCli();
  for (const { name, node } of await commandTree()) {
    const help = await planner(`${name} --help`);
    expect(help, name).toMatchObject({ code: 0, stderr: '' });
    for (const example of node.examples ?? ['Examples:']) expect(help.stdout).toContain(example);
  }
});

test.each(['help orders show', 'orders help show', '--quiet help orders show', 'orders show -h'])(
  '"%s" shows the help of that command',
  async (line) => {
    const { code, stdout } = await openCli().planner(line);
    expect(code).toBe(0);
    expect(stdout).toMatch(/^Usage: planner orders show NUMBER/);
  },
);

test('the first help page names every command', async () => {
  const { stdout } = await openCli().planner('--help');
  for (const name of Object.keys(root.verbs)) expect(stdout).toMatch(new RegExp(`^  ${name} `, 'm'));
});
