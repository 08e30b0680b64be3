import type * as z from 'zod';
import { type FieldError, PlannerError } from '../domain/errors.ts';
import { requiredMessage } from '../domain/fields.ts';
import { didYouMean } from '../domain/text.ts';

const deepestNesting = 20;

/** Checks an input against its schema, and names every wrong field. */
export function parseInput<Output>(
  schema: z.ZodType<Output>,
  input: unknown,
  refusal = "Webservice can't read the received data",
): Output {
  const unstorable = unstorableText(input, []);
  const result = unstorable.length === 0 ? schema.safeParse(input, { error: wording }) : undefined;
  if (result?.success) return result.data;
  const errors = result ? result.error.issues.flatMap(fieldErrors) : unstorable;
  throw new PlannerError('invalid', refusal, { errors: errors.slice(0, 100) });
}

const unknownKeySeparator = '\n';

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type' && issue.input === undefined) return requiredMessage;
  if (issue.code !== 'unrecognized_keys') return undefined;
  // Only here is the schema at hand, so each key's message is made now and told apart in `fieldErrors`.
  const known = issue.inst && 'shape' in issue.inst ? Object.keys(issue.inst.shape as object) : [];
  return issue.keys
    .slice(0, 100)
    .map((key) => `Unknown key.${didYouMean(key, known)}`)
    .join(unknownKeySeparator);
}

function fieldErrors(issue: z.core.$ZodIssue): FieldError[] {
  if (issue.code !== 'unrecognized_keys') return [{ field: issue.path.join('.') || 'body', message: issue.message }];
  return issue.message
    .split(unknownKeySeparator)
    .map((message, index) => ({ field: [...issue.path, issue.keys[index]].join('.'), message }));
}

/** PostgreSQL refuses NUL, and half a surrogate pair would be stored as another character. */
function unstorableText(value: unknown, path: string[]): FieldError[] {
  const wrong = (message: string): FieldError[] => [{ field: path.join('.') || 'body', message }];
  if (typeof value === 'string') {
    return value.includes('\0') || !value.isWellFormed() ? wrong('Holds a NUL or a broken character. Remove it.') : [];
  }
  if (typeof value !== 'object' || value === null) return [];
  if (path.length >= deepestNesting) return wrong(`Is nested more than ${deepestNesting} deep.`);
  return Object.entries(value).flatMap(([key, inner]) => unstorableText(inner, [...path, key]));
}
