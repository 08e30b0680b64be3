import { PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import type { Fields, InputOf } from '../../domain/fields.ts';
import { didYouMean } from '../../domain/text.ts';
import type { Context } from './command.ts';
import { flagOf } from './flags.ts';
import { word } from './words.ts';

export const formFile = word({ label: 'The values as JSON', help: '- reads standard input; a flag beats the file' });

export const unsetFlag = field.many(field.text({ label: 'Clear this field', placeholder: 'KEY' }));

/** `--unset` as a patch. A field is named by its key or by its flag. */
export function clearedFields(fields: Fields, names: string[] = []): Record<string, null> {
  const entries = names.map((name) => {
    const found = Object.entries(fields).find(([key, each]) => key === name || flagOf(key, each) === `--${name}`);
    if (found) return [found[0], null];
    const keys = Object.keys(fields);
    throw new PlannerError('usage', `--unset does not know "${name}".${didYouMean(name, keys)}`, {
      hint: `The keys are: ${keys.join(', ')}.`,
    });
  });
  return Object.fromEntries(entries);
}

/**
 * Asks for the required values that are missing, and sends the form. Which others are needed often depends on those,
 * and only the service's rules know; so on a terminal, what it finds wrong is asked for and the form is sent again.
 */
export async function submitForm<F extends Fields, Result>(
  fields: F,
  given: InputOf<F>,
  { ask, print }: Pick<Context, 'ask' | 'print'>,
  send: (input: InputOf<F>) => Promise<Result>,
): Promise<Result> {
  const input = await ask.form(fields, given);
  for (;;) {
    try {
      return await send(input);
    } catch (error) {
      const errors = error instanceof PlannerError && error.code === 'invalid' ? error.errors : [];
      // A value that was typed as a flag is mended on the command line, where the rest of it still stands.
      const askable = errors.every(({ field: key }) => !(key in given) && fields[key] && fields[key].flag !== false);
      if (!ask.interactive || errors.length === 0 || !askable) throw error;
      for (const { field: key, message } of errors) print.warn(`${fields[key]?.label}: ${message}`);
      const again = errors.map(({ field: key }) => [key, { ...fields[key], required: true }]);
      Object.assign(input, await ask.form(Object.fromEntries(again), {}));
    }
  }
}
