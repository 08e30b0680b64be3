import { expect, test, vi } from 'vitest';
import { introduction, root } from '../../src/commands/index.ts';
import { inputOf, readTyped } from '../../src/commands/kit/flags.ts';
import { openCli, wordsOf } from '../support/cli.ts';

// The command line is read in full, and the command is then not run.
vi.mock('../../src/commands/kit/run.ts', () => ({
  runCommand: async (command, parser) => void readTyped(command.form ?? {}, inputOf(parser, command).form),
}));

async function commandsOf({ verbs }, path = []) {
  const found = [];
  for (const [name, { load }] of Object.entries(verbs)) {
    const loaded = (await load()).default;
    const words = [...path, name];
    found.push(...('verbs' in loaded ? await commandsOf(loaded, words) : [[words.join(' '), loaded]]));
  }
  return found;
}

/** The arguments of each `planner` in a line of shell. */
function callsIn(example) {
  const calls = [[]];
  for (const word of wordsOf(example)) {
    if (/^(\||&&|;|2?>>?|<|#)$/.test(word)) calls.push([]);
    else calls.at(-1).push(word);
  }
  return calls.filter((words) => words.includes('planner')).map((words) => words.slice(words.indexOf('planner') + 1));
}

async function expectToParse(example) {
  const { planner } = openCli();
  expect(callsIn(example), example).not.toEqual([]);
  for (const call of callsIn(example)) expect(await planner(call), example).toMatchObject({ code: 0, stderr: '' });
}

test.each(await commandsOf(root))('"%s" shows examples in its help, and each of them parses', async (name, command) => {
  const help = await openCli().planner(`${name} --help`);
  expect(help).toMatchObject({ code: 0, stderr: '' });
  expect(command.examples).not.toEqual([]);
  for (const example of command.examples) {
    expect(help.stdout).toContain(example);
    await expectToParse(example);
  }
});

test('the examples of the first help page parse', async () => {
  for (const [example] of introduction.examples.matchAll(/(?<=^ +)planner.*?(?= {2}|$)/gm))
    await expectToParse(example);
});

test.each(['orders list --stauts created', 'orders list --status lost', 'orders show'])(
  'a wrong example such as "%s" would be noticed',
  async (line) => {
    expect((await openCli().planner(line)).code).toBe(2);
  },
);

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
