import * as inquirer from '@inquirer/prompts';
import type { Api } from '../../api/client.ts';
import { type Field, Problem, type Reference, type Referred, requiredMessage } from '../../domain/fields.ts';
import { candidates, type Known } from '../../resources/pickers.ts';
import { safeText } from '../../terminal/text.ts';
import { Interrupted } from './exit.ts';
import type { Io } from './io.ts';

export interface Prompts {
  text(label: string): Promise<string>;
  secret(label: string, isNew?: boolean, mismatch?: string): Promise<string>;
  confirm(question: string): Promise<boolean>;
  /** A value for a form. `null` is none. */
  field(field: Field, current?: unknown, known?: Known): Promise<unknown>;
  several(question: string, choices: { name: string; value: string }[]): Promise<string[]>;
}

/** Prompts draw on stderr, so that stdout holds only the result. */
export function promptsOn({ stdin, stderr }: Io, api: Api): Prompts {
  const terminal = { input: stdin, output: stderr };
  const answered = <Answer>(prompt: Promise<Answer>): Promise<Answer> =>
    prompt.catch((error: unknown) =>
      Promise.reject(error instanceof Error && error.name === 'ExitPromptError' ? new Interrupted() : error),
    );

  /** A list that narrows as the user types. What was typed is a choice too, since a number is no part of a name. */
  function pick(message: string, refersTo: Referred, none?: string, known?: Known): Promise<Reference | null> {
    async function source(text = ''): Promise<{ name: string; value: Reference | null }[]> {
      // A role that may not list these records can still name one.
      const found = await candidates(api, refersTo, text, known).catch(() => []);
      return [
        ...(none && !text ? [{ name: none, value: null }] : []),
        ...found.map(({ label, reference }) => ({ name: safeText(label), value: reference })),
        ...(text ? [{ name: `"${safeText(text)}", as typed`, value: text }] : []),
      ];
    }
    return answered(inquirer.search({ message: `${message} (type to search):`, source, pageSize: 10 }, terminal));
  }

  async function pickMany(label: string, refersTo: Referred, required: boolean | undefined): Promise<Reference[]> {
    const picked: Reference[] = [];
    for (let next = await pick(label, refersTo, required ? undefined : '(none)'); next !== null; ) {
      picked.push(next);
      next = await pick('Another', refersTo, '(no more)');
    }
    return picked;
  }

  function typed({ label, help, read, required }: Field, current: unknown): Promise<string> {
    const validate = (text: string): true | string => {
      const value = text.trim() ? read(text) : required && new Problem(requiredMessage);
      return value instanceof Problem ? safeText(value.message) : true;
    };
    const old = [current ?? []].flat().every((each) => typeof each !== 'object')
      ? [current ?? []].flat().join(', ')
      : '';
    const message = help ? `${label} (${help}):` : `${label}:`;
    // Text that would have to be changed to be shown safely is not offered, or Enter would store the changed text.
    const editable = old && old === safeText(old) && ({ default: old, prefill: 'editable' } as const);
    return answered(inquirer.input({ message, validate, ...editable }, terminal));
  }

  return {
    text: (label) => answered(inquirer.input({ message: `${label}:`, required: true }, terminal)),

    async secret(label, isNew, mismatch = 'Must match the previous entry') {
      const first = await answered(inquirer.password({ message: `${label}:`, mask: true }, terminal));
      if (!isNew || !first) return first;
      const validate = (again: string): true | string => again === first || mismatch;
      return answered(inquirer.password({ message: 'Once more:', mask: true, validate }, terminal));
    },

    confirm: (question) => answered(inquirer.confirm({ message: safeText(question), default: false }, terminal)),

    several: (message, choices) =>
      answered(inquirer.checkbox({ message, choices, pageSize: 15, required: true }, terminal)),

    field(field, current, known) {
      const { label, choices, refersTo, many, required, wire } = field;
      if (refersTo)
        return many
          ? pickMany(label, refersTo, required)
          : pick(label, refersTo, required ? undefined : '(none)', known);
      if (wire === 'boolean')
        return answered(inquirer.confirm({ message: `${label}?`, default: current === true }, terminal));
      if (!choices || many) return typed(field, current);
      const options = [...choices, ...(required ? [] : [null])].map((value) => ({
        name: safeText(value ?? '(none)'),
        value,
      }));
      const preselected = choices.find((choice) => choice === current);
      return answered(
        inquirer.select({ message: `${label}:`, choices: options, default: preselected, pageSize: 13 }, terminal),
      );
    },
  };
}
