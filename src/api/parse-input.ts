import type * as z from 'zod';
import { type FieldError, keyAsPath, PlannerError } from '../domain/errors.ts';
import { requiredMessage } from '../domain/fields.ts';
import { didYouMean, isStorable, unstorableMessage } from '../domain/text.ts';

const deepestNesting = 20;
const longestList = 10_000;
export const mostValues = 50_000;
const mostErrors = 100;

/** Checks an input against its schema, and names every wrong field. */
export function parseInput<Output>(
  schema: z.ZodType<Output>,
  input: unknown,
  refusal = "Webservice can't read the received data",
): Output {
  const excesses = pastLimits(input);
  const result = excesses.length === 0 ? schema.safeParse(input, { error: wording }) : undefined;
  if (result?.success) return result.data;
  const errors = result ? result.error.issues.slice(0, mostErrors).flatMap(fieldErrors) : excesses;
  throw new PlannerError('invalid', refusal, { errors: errors.slice(0, mostErrors) });
}

const unknownKeySeparator = '\n';

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  if (issue.code === 'invalid_type' && issue.input === undefined) return requiredMessage;
  if (issue.code !== 'unrecognized_keys') return undefined;
  // Only here is the schema at hand, so each key's message is made now and told apart in `fieldErrors`.
  const known = issue.inst && 'shape' in issue.inst ? Object.keys(issue.inst.shape as object) : [];
  return issue.keys
    .slice(0, mostErrors)
    .map((key) => `Unknown key.${didYouMean(key, known)}`)
    .join(unknownKeySeparator);
}

function fieldErrors(issue: z.core.$ZodIssue): FieldError[] {
  if (issue.code !== 'unrecognized_keys') return [{ field: issue.path.join('.') || 'body', message: issue.message }];
  return issue.message
    .split(unknownKeySeparator)
    .map((message, index) => ({ field: [...issue.path, keyAsPath(issue.keys[index] ?? '')].join('.'), message }));
}

/**
 * What no schema need look at. A schema names every wrong value, which for half a million takes all the memory there
 * is.
 */
function pastLimits(input: unknown): FieldError[] {
  const errors: FieldError[] = [];
  const path: string[] = [];
  const wrong = (message: string): void => void errors.push({ field: path.join('.') || 'body', message });
  let values = 0;
  function check(value: unknown): void {
    if (typeof value === 'string' && !isStorable(value)) wrong(unstorableMessage);
    if (typeof value !== 'object' || value === null) return;
    const length = Array.isArray(value) ? value.length : Object.keys(value).length;
    values += length;
    if (length > longestList) wrong('Holds more than 10,000 entries. Send them in parts.');
    else if (values > mostValues) wrong('Takes the request past 50,000 values. Send it in parts.');
    else if (path.length >= deepestNesting) wrong(`Is nested more than ${deepestNesting} deep.`);
    else {
      for (const [key, inner] of Object.entries(value)) {
        if (errors.length >= mostErrors || values > mostValues) return;
        path.push(key);
        check(inner);
        path.pop();
      }
    }
  }
  check(input);
  return errors;
}
