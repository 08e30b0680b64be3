import { CommanderError, Option, Command as Parser } from 'commander';
import { appVersion } from '../../build-info.ts';
import { PlannerError } from '../../domain/errors.ts';
import { anyOf, didYouMean } from '../../domain/text.ts';
import { introduction, root } from '../index.ts';
import type { Command, Entry, Group } from './command.ts';
import { globalFlags } from './globals.ts';
import type { Io } from './io.ts';

/** Runs one command line, and answers its exit code. */
export async function runCli(argv: readonly string[], io: Io): Promise<number> {
  // A closed pipe is reported to the write that met it. Without a listener it would also end the process.
  for (const stream of [io.stdout, io.stderr]) stream.on('error', () => undefined);
  try {
    await parse(argv, io);
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    return (await import('../output/failure.ts')).reportFailure(error, argv, io);
  }
}

async function parse(argv: readonly string[], io: Io): Promise<void> {
  await programFor(io).parseAsync(argv, { from: 'user' });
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
    .helpCommand(false)
    .helpOption('-h, --help', 'Show help, for any command')
    .version(appVersion, '-V, --version', 'Show the version')
    .addHelpText('after', introduction.examples);
  prepare(program);
  addGroup(program, root, io);
  return program;
}

function prepare(parser: Parser): void {
  for (const [flags, help] of Object.entries(globalFlags)) {
    const option = new Option(flags, help).hideHelp(parser.parent !== null);
    // --no-input is a flag of its own, not the opposite of an --input.
    option.negate = false;
    parser.addOption(option);
  }
  parser.exitOverride((error) => {
    if (error.exitCode === 0) throw error;
    const message = error.message.replace(/^error: (.)/, (_, first: string) => first.toUpperCase());
    throw wrongUsage(parser, withLongerFlags(parser, withoutValue(message)).replace(/\n\((.*)\)$/, '. $1'));
  });
}

function addGroup(parser: Parser, { verbs }: Group, io: Io): void {
  for (const [name, { summary, section }] of Object.entries(verbs)) {
    const verb = parser.command(name).summary(summary).description(summary);
    if (section) verb.helpGroup(`${section}:`);
  }
  parser.hook('preSubcommand', (_, verb) => addEntry(verb, verbs[verb.name()] as Entry, io));
  parser.usage('COMMAND [flags]').allowUnknownOption().allowExcessArguments();
  parser.action(async () => {
    const [word, ...rest] = parser.args;
    if (word === 'help') return parse([...pathOf(parser).slice(1), ...rest, '--help'], io);
    if (word?.startsWith('-')) throw wrongUsage(parser, withoutValue(`Unknown option '${word}'`));
    if (word) throw wrongUsage(parser, `Unknown command "${word}".${didYouMean(word, Object.keys(verbs))}`);
    if (parser.parent) throw wrongUsage(parser, `Name a command: ${Object.keys(verbs).join(', ')}.`);
    await run((await import('../tui.ts')).default, parser, io);
  });
}

async function addEntry(parser: Parser, entry: Entry, io: Io): Promise<void> {
  const loaded = (await entry.load()).default;
  prepare(parser);
  if ('verbs' in loaded) return addGroup(parser, loaded, io);
  (await import('./flags.ts')).declare(parser, loaded);
  parser.allowExcessArguments(false).action(() => run(loaded, parser, io));
}

async function run(command: Command, parser: Parser, io: Io): Promise<void> {
  await (await import('./run.ts')).runCommand(command, parser, io);
}

/** The value of an unknown flag may be a secret, as in `--password=...`, and stderr often ends in a log. */
function withoutValue(message: string): string {
  return message.replace(/^(Unknown option '[^=']*)=.*'/s, "$1'");
}

/** An unknown flag is more often a part of a longer one than a typo: --note for --order-note. */
function withLongerFlags(parser: Parser, message: string): string {
  const [unknown, word] = /^Unknown option '--([^']+)'/.exec(message) ?? [];
  const longer = parser.options.filter(({ hidden, long }) => !hidden && `${long}-`.includes(`-${word}-`));
  if (!unknown || longer.length === 0) return message;
  return `${unknown}. Did you mean ${anyOf(longer.map(({ long }) => String(long)))}?`;
}

function pathOf(parser: Parser): string[] {
  return [...(parser.parent ? pathOf(parser.parent) : []), parser.name()];
}

function wrongUsage(parser: Parser, message: string): PlannerError {
  return new PlannerError('usage', message, { hint: `See "${pathOf(parser).join(' ')} --help".` });
}
