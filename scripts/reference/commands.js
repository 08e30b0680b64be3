import { Command as Parser } from 'commander';
import { root } from '../../src/commands/index.ts';
import { isGroup } from '../../src/commands/kit/command-tree.ts';
import { declare } from '../../src/commands/kit/flags.ts';
import { globalFlags } from '../../src/commands/kit/globals.ts';
import { anchorOf, code, groupBy, plain, table } from './markdown.js';
import { commandTree } from './tree.js';

const row = ([term, help]) => [code(term), plain(help)];

const contents = (entries, path = []) =>
  table(
    ['Command', 'Does'],
    entries.map(([verb, { summary }]) => {
      const name = [...path, verb].join(' ');
      return [`[${code(name)}](#${anchorOf(`planner ${name}`)})`, plain(summary)];
    }),
  );

/** From the parser that the command itself gets, so that it says what `--help` says. */
function described(name, command) {
  const parser = new Parser();
  declare(parser, command);
  const words = parser.registeredArguments.map((word) => [word.name(), word.description]);
  const flags = parser.options.filter(({ hidden }) => !hidden).map(({ flags, description }) => [flags, description]);
  return [
    code(`planner ${name} ${parser.usage()}`),
    plain(command.description ?? ''),
    table(['Argument or flag', 'Meaning'], [...words, ...flags].map(row)),
    ['```sh', ...command.examples, '```'].join('\n'),
  ];
}

export async function commandReference() {
  const sections = groupBy(Object.entries(root.verbs), ([, { section }]) => section);
  return [
    '# Command reference',
    'Every command, as its `--help` describes it. [Commands](commands.md) has what holds for all of them: output, lists, batches and exit codes. A flag shown with `[true|false]` also has a `--no-` form, and one with `,..` takes several values.',
    ...sections.flatMap(([section, entries]) => [`**${section}**`, contents(entries)]),
    '## Global flags',
    table(['Flag', 'Meaning'], Object.entries(globalFlags).map(row)),
    ...(await commandTree()).flatMap(({ name, summary, node }) => [
      `${name.includes(' ') ? '###' : '##'} planner ${name}`,
      `${plain(summary)}.`,
      ...(isGroup(node) ? [contents(Object.entries(node.verbs), [name])] : described(name, node)),
    ]),
  ];
}
