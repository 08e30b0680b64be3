import * as z from 'zod';
import { asPlannerError, countedFromOne, type ErrorBody, PlannerError } from '../../domain/errors.ts';
import type { FieldChange } from '../../domain/fields.ts';
import { counted } from '../../domain/text.ts';
import { changeText } from '../../resources/history.ts';
import type { View } from '../../resources/view.ts';
import type { Printer } from '../output/printer.ts';

interface Outcome {
  number: number | string;
  ok: boolean;
  error: ErrorBody | null;
  /** Only from commands that change fields. */
  changes?: FieldChange[];
}

function errorText({ message, errors, hint }: ErrorBody): string {
  const fields = errors
    .filter(({ field }) => field)
    .map(({ field, message }) => `${countedFromOne(field)}: ${message}`);
  return [message, ...fields, hint].filter(Boolean).join(' · ');
}

function outcomeView(done: string, showsChanges = false): View<Outcome> {
  const error = z.object({ code: z.string(), message: z.string(), errors: z.array(z.unknown()), hint: z.string() });
  return {
    noun: ['outcome', 'outcomes'],
    schema: z.object({
      number: z.unknown(),
      ok: z.boolean(),
      error: error.nullable(),
      ...(showsChanges && { changes: z.array(z.unknown()) }),
    }) as z.ZodType<Outcome>,
    columns: [
      { header: 'Number', text: ({ number }) => number },
      {
        header: 'Outcome',
        text: ({ ok, changes }) => (ok ? (changes?.length === 0 ? 'unchanged' : done) : 'failed'),
        tone: ({ ok }) => (ok ? 'good' : 'bad'),
      },
      {
        header: showsChanges ? 'Changes' : 'Why',
        text: ({ error, changes }) => (error ? errorText(error) : changes?.map(changeText).join('; ')),
      },
    ],
  };
}

interface Batch<Result> {
  noun: [string, string];
  done: string;
  print: Printer;
  changesOf?(result: Result): FieldChange[];
}

/** Tries each, whatever became of the others, and reports them all. Some failed is `partial`; all, their shared code. */
export async function tryEach<Key extends number | string, Result>(
  keys: readonly Key[],
  { noun, done, print, changesOf }: Batch<Result>,
  work: (key: Key) => Promise<Result>,
): Promise<void> {
  const view = outcomeView(print.isDryRun ? `would be ${done}` : done, changesOf !== undefined);
  print.checkFields(view);
  const outcomes: Outcome[] = [];
  for (const number of keys) {
    outcomes.push(
      await work(number).then(
        (result) => ({ number, ok: true, error: null, ...(changesOf && { changes: changesOf(result) }) }),
        (thrown: unknown) => ({ number, ok: false, error: asPlannerError(thrown).toJSON() }),
      ),
    );
  }
  await print.list(view, [outcomes]);

  const codes = outcomes.flatMap(({ error }) => error?.code ?? []);
  const [first] = codes;
  if (!first) return;
  const shared = codes.every((code) => code === first) ? first : 'invalid';
  const message = `${codes.length} of ${counted(keys.length, ...noun)} could not be ${done}.`;
  throw new PlannerError(codes.length < keys.length ? 'partial' : shared, message);
}
