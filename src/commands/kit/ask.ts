import type { Api } from '../../api/client.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { Field, Fields, InputOf } from '../../domain/fields.ts';
import type { Known } from '../../resources/pickers.ts';
import type { Printer } from '../output/printer.ts';
import { Interrupted } from './exit.ts';
import { flagOf } from './flags.ts';
import type { Globals } from './globals.ts';
import type { Io } from './io.ts';
import type { Prompts } from './prompts.ts';

/** Gets what the command line left out. Without a terminal, a missing answer is wrong usage and names its flag. */
export interface Ask {
  readonly interactive: boolean;
  text(label: string, options: { flag: string }): Promise<string>;
  /** From standard input when `piped`, else from a prompt, which asks twice for a new one. */
  secret(
    label: string,
    options: { flag: string; piped?: boolean; isNew?: boolean; mismatch?: string },
  ): Promise<string>;
  /** Returns only when the user agrees. */
  confirm(question: string | (() => Promise<string>)): Promise<void>;
  /** One value. Only for a terminal. */
  value(field: Field, current?: unknown, known?: Known): Promise<unknown>;
  /** The form, with an answer for each required field that it lacks. */
  form<F extends Fields>(fields: F, given: InputOf<F>): Promise<InputOf<F>>;
  /** Which fields of a record to change, and to what. */
  changes<F extends Fields>(fields: F, current: object): Promise<InputOf<F>>;
}

export function createAsk(io: Io, globals: Globals, print: Printer, api: Api): Ask {
  const interactive = (): boolean => !globals.noInput && Boolean(io.stderr.isTTY && io.stdin.isTTY);

  async function prompts(missing: string): Promise<Prompts> {
    if (interactive()) return (await import('./prompts.ts')).promptsOn(io, api);
    const why = globals.noInput ? '--no-input forbids asking' : 'There is no terminal to ask on';
    throw new PlannerError('usage', `${why}: give ${missing}.`);
  }

  return {
    get interactive() {
      return interactive();
    },

    text: async (label, { flag }) => (await prompts(flag)).text(label),

    async secret(label, { flag, piped, isNew, mismatch }) {
      // On a terminal the flag still prompts, so that the secret is not echoed.
      if (!piped || (io.stdin.isTTY && interactive())) return (await prompts(flag)).secret(label, isNew, mismatch);
      const secret = (await (await import('./read-input.ts')).readText('-', io)).replace(/\r?\n$/, '');
      if (secret) return secret;
      throw new PlannerError('usage', `${flag} was given, but standard input is empty.`, {
        hint: `Pipe the value in, as in: printf %s "$SECRET" | planner ... ${flag}`,
      });
    },

    async confirm(question) {
      if (globals.yes) return;
      if (globals.dryRun) return print.note('The real run asks first, or takes --yes.');
      const { confirm } = await prompts('--yes to confirm');
      if (!(await confirm(typeof question === 'string' ? question : await question()))) throw new Interrupted();
    },

    value: async (field, current, known) => (await prompts(field.label)).field(field, current, known),

    async form(fields, given) {
      const answers: Record<string, unknown> = { ...given };
      const missing: [string, Field][] = Object.entries(fields).filter(
        ([key, { required }]) => required && answers[key] === undefined,
      );
      if (missing.length === 0) return given;
      const { field } = await prompts(missing.map(([key, each]) => flagOf(key, each)).join(', '));
      for (const [key, each] of missing) answers[key] = await field(each, undefined, answers);
      return answers as typeof given;
    },

    async changes(fields, current) {
      const { several, field } = await prompts('a flag for each field to change, or --file');
      const offered = Object.entries(fields).filter(([, { flag }]) => flag !== false);
      const keys = await several(
        'What should change?',
        offered.map(([value, { label }]) => ({ name: label, value })),
      );
      const answers: Record<string, unknown> = {};
      for (const key of keys) answers[key] = await field(fields[key] as Field, Reflect.get(current, key));
      return answers as InputOf<typeof fields>;
    },
  };
}
