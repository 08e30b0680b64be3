import type { Api } from '../../api/client.ts';
import type { Field, Fields, InputOf, ValueOf } from '../../domain/fields.ts';
import type { Home } from '../../profiles/home.ts';
import type { Target } from '../../profiles/target.ts';
import type { Printer } from '../output/printer.ts';
import type { Ask } from './ask.ts';
import type { Globals } from './globals.ts';
import type { Io } from './io.ts';

export interface Context {
  /** Connects when it is first called. Under `--dry-run`, its writes keep nothing. */
  api: Api;
  ask: Ask;
  print: Printer;
  globals: Globals;
  home: Home;
  io: Io;
  /** The environment that `api` talks to. */
  target(): Target;
}

type Arguments = Record<string, Field & { optional?: true }>;

type Input<Args extends Arguments, Flags extends Fields, Form extends Fields> = {
  [K in keyof Args]: ValueOf<Args[K]> | (Args[K] extends { optional: true } ? undefined : never);
} & { [K in keyof Flags]?: ValueOf<Flags[K]> } & { form: InputOf<Form> };

export interface Command<
  Args extends Arguments = Arguments,
  Flags extends Fields = Fields,
  Form extends Fields = Fields,
> {
  /** What its help says beyond the summary. */
  description?: string;
  examples: string[];
  args?: Args;
  /** Read before the command runs; a wrong value is wrong usage. A boolean is a plain switch. */
  flags?: Flags;
  /** More flags, which reach `run` as they were typed, under `form`, for the service to judge. */
  form?: Form;
  /** Its flags are filters, which no file gives. So a refusal names the flag that was typed, not the API's key. */
  filters?: true;
  /** What it prints, so that a wrong `--fields` is refused before anything is written. */
  prints?: { schema: object };
  run(input: Input<Args, Flags, Form>, context: Context): Promise<void>;
}

type None = Record<never, never>;

export function command<const Args extends Arguments = None, Flags extends Fields = None, Form extends Fields = None>(
  declared: Command<Args, Flags, Form>,
): Command {
  return declared as unknown as Command;
}

/** A command, or a group of them. It is loaded only when it is named, so help and other commands do not pay for it. */
export interface Entry {
  summary: string;
  /** Its heading in the list of commands. */
  section?: string;
  load(): Promise<{ default: Command | Group }>;
}

export interface Group {
  verbs: Record<string, Entry>;
}

export function group(verbs: Record<string, Entry>): Group {
  return { verbs };
}
