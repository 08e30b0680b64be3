import type { Command as Parser } from 'commander';
import { createApi } from '../../api/client.ts';
import { PlannerError } from '../../domain/errors.ts';
import { anyOf, didYouMean } from '../../domain/text.ts';
import { homeOf } from '../../profiles/home.ts';
import { resolveTarget, type Target } from '../../profiles/target.ts';
import { checkFields } from '../output/fields.ts';
import { createPrinter } from '../output/printer.ts';
import { createAsk } from './ask.ts';
import type { Command } from './command.ts';
import { inputOf, namingFlags } from './flags.ts';
import { formats, type Globals } from './globals.ts';
import type { Io } from './io.ts';
import { narratedConnection } from './narrated.ts';

export async function runCommand(command: Command, parser: Parser, given: Io): Promise<void> {
  const globals = globalsOf(parser);
  const io = globals.timeout ? withVariable(given, { PLANNER_TIMEOUT: globals.timeout }) : given;
  const input = inputOf(parser, command);
  if (globals.fields !== undefined && command.prints) checkFields(command.prints.schema, globals.fields);

  const home = await homeOf(io.env);
  const print = await createPrinter(io, globals);
  let resolved: Target | undefined;
  const target = (): Target => {
    resolved ??= resolveTarget(home, globals, io.env);
    return resolved;
  };
  const connection = narratedConnection(target, globals, io.env, print);
  const api = createApi(connection.send, { dryRun: globals.dryRun });
  const context = { api, ask: createAsk(io, globals, print, api), print, globals, home, io, target };
  try {
    await command.run(input as never, context);
  } catch (error) {
    throw command.filters ? namingFlags({ ...command.flags, ...command.form }, error) : error;
  } finally {
    await connection.close();
  }
}

/** Not a copy, which would open stdin. */
function withVariable(io: Io, variable: Io['env']): Io {
  return Object.create(io, { env: { value: { ...io.env, ...variable } } });
}

/** Of a flag given twice the later one counts, as when it is added to an alias. commander would take the earlier. */
function flagsOf(parser: Parser): object {
  return { ...(parser.parent && flagsOf(parser.parent)), ...parser.opts() };
}

function globalsOf(parser: Parser): Globals {
  const given: Omit<Globals, 'format'> & { json?: boolean; format?: string } = flagsOf(parser);
  const { json, format: asked = json ? 'json' : 'table' } = given;
  const format = formats.find((known) => known === asked);
  if (!format)
    throw new PlannerError('usage', `--format is ${anyOf(formats)}, not "${asked}".${didYouMean(asked, formats)}`);
  if (json && format !== 'json') throw new PlannerError('usage', `Give --json or --format ${format}, not both.`);
  for (const flag of ['profile', 'as', 'fields', 'timeout'] as const) {
    if (given[flag]?.trim() === '') throw new PlannerError('usage', `--${flag} needs a value.`);
  }
  return { ...given, format };
}
