import { type CommanderError, Option, Command as Parser } from 'commander';
import { appVersion } from '../../build-info.ts';
import { PlannerError } from '../../domain/errors.ts';
import { capitalized } from '../../domain/text.ts';
import { introduction, root } from '../index.ts';
import type { Command, Entry, Group } from './command.ts';
import { examplesOf, isGroup, loaded } from './command-tree.ts';
import { globalFlags } from './globals.ts';
import type { Io } from './io.ts';

const unknownCommand = 'unknown command';

/** The parser of a command or a group has shown help, or refused its words. */
class Stopped extends Error {
  readonly isRefusal: boolean;
  constructor(
    { message, exitCode }: CommanderError,
    readonly parser: Parser,
    readonly group: Group | undefined,
  ) {
    super(message);
    this.isRefusal = exitCode !== 0;
  }
}

/** Runs one command line, and answers its exit code. */
export async function runCli(argv: readonly string[], io: Io): Promise<number> {
  // A closed pipe is reported to the write that met it. Without a listener it would also end the process.
  for (const stream of [io.stdout, io.stderr]) stream.on('error', () => undefined);
  try {
    if (argv[0] === '__complete') await (await import('../completion/complete.ts')).complete(argv.slice(1), io);
    else await parse(argv, io);
    return 0;
  } catch (error) {
    return (await import('../output/failure.ts')).reportFailure(error, argv, io);
  }
}

async function parse(argv: readonly string[], io: Io): Promise<void> {
  try {
    await programFor(io).parseAsync(argv, { from: 'user' });
  } catch (error) {
    if (!(error instanceof Stopped)) throw error;
    if (error.isRefusal) throw await reworded(error);
    // They come after the rest of the help, since commander cannot wait for a group's commands to load.
    const examples = error.group && error.parser.parent && (await examplesOf(error.group));
    if (examples) io.stdout.write(`\nExamples:\n${examples.map((example) => `  ${example}\n`).join('')}`);
  }
}

function programFor(io: Io): Parser {
  const program = new Parser('planner')
    .description(introduction.summary)
    .configureOutput({
      writeOut: (text) => io.stdout.write(text),
      writeErr: (text) => io.stderr.write(text),
      getOutHelpWidth: () => io.stdout.columns || 100,
      outputError: () => undefined,
    })
    .configureHelp({ subcommandTerm: (verb) => verb.name() })
    .enablePositionalOptions()
    .showSuggestionAfterError(false)
    .helpCommand(false)
    .helpOption('-h, --help', 'Show help, for any command')
    .version(appVersion, '-V, --version', 'Show the version')
    .addHelpText('after', introduction.examples);
  prepare(program, root);
  addGroup(program, root, io);
  return program;
}

function prepare(parser: Parser, group?: Group): void {
  for (const [flags, help] of Object.entries(globalFlags)) {
    const option = new Option(flags, help).hideHelp(parser.parent !== null);
    // --no-input is a flag of its own, not the opposite of an --input.
    option.negate = false;
    parser.addOption(option);
  }
  parser.exitOverride((error) => {
    throw new Stopped(error, parser, group);
  });
}

function addGroup(parser: Parser, group: Group, io: Io): void {
  const { verbs } = group;
  for (const [name, { summary, section }] of Object.entries(verbs)) {
    const verb = parser.command(name).summary(summary).description(summary);
    if (section) verb.helpGroup(`${section}:`);
  }
  parser.hook('preSubcommand', (_, verb) => addEntry(verb, verbs[verb.name()] as Entry, io));
  parser.usage('COMMAND [flags]').allowUnknownOption().allowExcessArguments();
  parser.on('beforeHelp', () => /^(?!-|help$)./.test(parser.args[0] ?? '') && parser.error(unknownCommand));
  parser.action(async () => {
    const [word, ...rest] = parser.args;
    if (word === 'help') return parse([...pathOf(parser).slice(1), ...rest, '--help'], io);
    if (word?.startsWith('-')) parser.error(`error: unknown option '${word}'`);
    if (word) parser.error(unknownCommand);
    if (parser.parent) throw wrongUsage(parser, `Name a command: ${Object.keys(verbs).join(', ')}.`);
    await run((await import('../tui.ts')).default, parser, io);
  });
}

async function addEntry(parser: Parser, entry: Entry, io: Io): Promise<void> {
  const node = await loaded(entry);
  prepare(parser, isGroup(node) ? node : undefined);
  if (isGroup(node)) return addGroup(parser, node, io);
  (await import('./flags.ts')).declare(parser, node);
  parser.allowExcessArguments(false).action(() => run(node, parser, io));
}

async function run(command: Command, parser: Parser, io: Io): Promise<void> {
  await (await import('./run.ts')).runCommand(command, parser, io);
}

/** commander's refusal in our words. */
async function reworded({ parser, group, message }: Stopped): Promise<PlannerError> {
  const { suggestCommand, suggestFlag } = await import('./suggestions.ts');
  if (group && message === unknownCommand) {
    const suggestion = await suggestCommand(group, pathOf(parser).slice(1), parser.args);
    return wrongUsage(parser, `Unknown command "${parser.args[0]}".${suggestion}`);
  }
  // The value of an unknown flag may be a secret, as in `--password=...`, and stderr often ends in a log.
  const flag = /^error: unknown option '([^=']*)/.exec(message)?.[1];
  if (flag === undefined) return wrongUsage(parser, capitalized(message.replace(/^error: /, '')));
  const offered = parser.options.filter(({ negate }) => !negate).flatMap(({ long }) => long ?? []);
  const suggestion = suggestFlag(flag, [...offered, '--help']);
  const misplaced = group ? " A command's own flags go after its name." : '';
  return wrongUsage(parser, `Unknown option '${flag}'.${suggestion || misplaced}`);
}

function pathOf(parser: Parser): string[] {
  return [...(parser.parent ? pathOf(parser.parent) : []), parser.name()];
}

function wrongUsage(parser: Parser, message: string): PlannerError {
  return new PlannerError('usage', message, { hint: `See "${pathOf(parser).join(' ')} --help".` });
}
