import * as inquirer from '@inquirer/prompts';
import { type Field, Problem, requiredMessage } from '../../domain/fields.ts';
import { safeText } from '../../terminal/text.ts';
import { Interrupted } from './exit.ts';
import type { Io } from './io.ts';

export interface Prompts {
  text(label: string): Promise<string>;
  secret(label: string, isNew?: boolean): Promise<string>;
  confirm(question: string): Promise<boolean>;
  field(field: Field): Promise<string>;
}

/** Prompts draw on stderr, so that stdout holds only the result. */
export function promptsOn({ stdin, stderr }: Io): Prompts {
  const terminal = { input: stdin, output: stderr };
  const answered = <Answer>(prompt: Promise<Answer>): Promise<Answer> =>
    prompt.catch((error: unknown) =>
      Promise.reject(error instanceof Error && error.name === 'ExitPromptError' ? new Interrupted() : error),
    );

  return {
    text: (label) => answered(inquirer.input({ message: `${label}:`, required: true }, terminal)),

    async secret(label, isNew) {
      const first = await answered(inquirer.password({ message: `${label}:`, mask: true }, terminal));
      if (!isNew || !first) return first;
      const validate = (again: string): true | string => again === first || 'The passwords differ. Ctrl+C starts over.';
      return answered(inquirer.password({ message: 'Once more:', mask: true, validate }, terminal));
    },

    confirm: (question) => answered(inquirer.confirm({ message: safeText(question), default: false }, terminal)),

    field({ label, choices, read }) {
      const message = `${label}:`;
      if (choices) return answered(inquirer.select({ message, choices, pageSize: 13 }, terminal));
      const validate = (text: string): true | string => {
        const value = text.trim() ? read(text) : new Problem(requiredMessage);
        return value instanceof Problem ? safeText(value.message) : true;
      };
      return answered(inquirer.input({ message, validate }, terminal));
    },
  };
}
