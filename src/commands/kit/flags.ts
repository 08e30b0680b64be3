import { Option, type Command as Parser } from 'commander';
import { PlannerError } from '../../domain/errors.ts';
import { type Field, type Fields, readFields } from '../../domain/fields.ts';
import { kebabCase } from '../../domain/text.ts';
import type { Command } from './command.ts';

const mostChoicesShown = 13;

export function flagOf(key: string, field: Pick<Field, 'flag'>): string {
  return `--${field.flag || kebabCase(key)}`;
}

export function withFlags(fields: Fields = {}): [string, Field][] {
  return Object.entries(fields).filter(([, { flag }]) => flag !== false);
}

function helpOf({ label, help, choices }: Field): string {
  const shown = choices && choices.length <= mostChoicesShown && choices.join(', ');
  const details = [shown, help].filter(Boolean).join('; ');
  return details ? `${label}: ${details}` : label;
}

function optionOf(key: string, field: Field): Option {
  const option = new Option(
    `${field.letter ? `-${field.letter}, ` : ''}${flagOf(key, field)} <${field.placeholder}${field.many && !field.keepsCommas ? ',..' : ''}>`,
    helpOf(field),
  );
  return field.many ? option.argParser((value, earlier: string[] = []) => [...earlier, value]) : option;
}

/** Gives the parser a command's arguments, flags and help. */
export function declare(parser: Parser, { description, examples, args = {}, flags, form }: Command): void {
  const names = Object.entries(args).map(([key, field]) => {
    const name = `${field.placeholder ?? key.toUpperCase()}${field.many ? '...' : ''}`;
    parser.argument(field.optional ? `[${name}]` : `<${name}>`, helpOf(field));
    return field.optional ? `[${name}]` : name;
  });
  for (const [key, field] of withFlags(flags)) {
    parser.addOption(field.wire === 'boolean' ? new Option(flagOf(key, field), helpOf(field)) : optionOf(key, field));
  }
  for (const [key, field] of withFlags(form)) {
    const flag = flagOf(key, field);
    if (field.wire !== 'boolean') parser.addOption(optionOf(key, field));
    else parser.option(`${flag} [true|false]`, helpOf(field)).addOption(new Option(`--no${flag.slice(1)}`).hideHelp());
  }
  parser.usage([...names, '[flags]'].join(' '));
  if (description) parser.description(`${parser.summary()}.\n\n${description}`);
  parser.addHelpText(
    'after',
    `\nExamples:\n${examples.map((example) => `  ${example}\n`).join('')}\nSee "planner --help" for --json, --profile, --dry-run and the other global flags.`,
  );
}

function typedFor(fields: Fields | undefined, parser: Parser): Record<string, unknown> {
  const typed = withFlags(fields).map(([key, field]) => [
    key,
    parser.getOptionValue(new Option(flagOf(key, field)).attributeName()),
  ]);
  return Object.fromEntries(typed.filter(([, value]) => value !== undefined));
}

/**
 * Reads typed values, and calls a wrong one wrong usage. An empty one is refused too: it is what a script passes when
 * its variable is unset, and ignoring a filter would widen what the script then acts on.
 */
export function readTyped(
  fields: Fields,
  typed: Record<string, unknown>,
  nameOf: (key: string, field: Field) => string = flagOf,
): Record<string, unknown> {
  const { values, errors } = readFields(fields, typed, { partial: true });
  for (const [field, value] of Object.entries(values)) {
    const blank = value === null || (Array.isArray(value) && (value.length === 0 || value.includes('')));
    if (blank) errors.push({ field, message: 'Needs a value.' });
  }
  if (errors.length === 0) return values;
  throw new PlannerError('usage', 'The command line has a wrong value.', {
    errors: errors.map(({ field, message }) => ({ field: nameOf(field, fields[field] as Field), message })),
  });
}

/** The same refusal, with each of `fields` named by its flag rather than by its key. */
export function namingFlags(fields: Fields, error: unknown): unknown {
  if (!(error instanceof PlannerError)) return error;
  const flags = new Map(withFlags(fields).map(([key, field]) => [key, flagOf(key, field)]));
  const errors = error.errors.map(({ field, message }) => ({ field: flags.get(field) ?? field, message }));
  return new PlannerError(error.code, error.message, { ...error.toJSON(), errors, cause: error.cause });
}

/** What the parser found, as the command's `run` takes it. */
export function inputOf(parser: Parser, { args = {}, flags = {}, form }: Command): Record<string, unknown> {
  const words = Object.keys(args)
    .map((key, index) => [key, parser.processedArgs[index]])
    .filter(([, word]) => word !== undefined && !(Array.isArray(word) && word.length === 0));
  return {
    ...readTyped(args, Object.fromEntries(words), (key, field) => field.placeholder ?? key),
    ...readTyped(flags, typedFor(flags, parser)),
    form: typedFor(form, parser),
  };
}
