import * as z from 'zod';
import { asPlannerError, type ErrorBody, PlannerError } from '../../domain/errors.ts';
import { counted } from '../../domain/text.ts';
import type { View } from '../../resources/view.ts';
import type { Printer } from '../output/printer.ts';

interface Outcome {
  number: number | string;
  ok: boolean;
  error: ErrorBody | null;
}

function errorText({ message, errors, hint }: ErrorBody): string {
  const fields = errors.filter(({ field }) => field).map(({ field, message }) => `${field}: ${message}`);
  return [message, ...fields, hint].filter(Boolean).join(' · ');
}

export function outcomeView(done: string): View<Outcome> {
  const error = z.object({ code: z.string(), message: z.string(), errors: z.array(z.unknown()), hint: z.string() });
  return {
    noun: ['outcome', 'outcomes'],
    schema: z.object({ number: z.unknown(), ok: z.boolean(), error: error.nullable() }) as z.ZodType<Outcome>,
    columns: [
      { header: 'Number', text: ({ number }) => number },
      { header: 'Outcome', text: ({ ok }) => (ok ? done : 'failed'), tone: ({ ok }) => (ok ? 'good' : 'bad') },
      { header: 'Why', text: ({ error }) => error && errorText(error) },
    ],
  };
}

/** Tries each, whatever became of the others, and reports them all. Some failed is `partial`; all, their shared code. */
export async function tryEach<Key extends number | string>(
  keys: readonly Key[],
  { noun, done, print }: { noun: [string, string]; done: string; print: Printer },
  work: (key: Key) => Promise<unknown>,
): Promise<void> {
  const view = outcomeView(print.isDryRun ? `would be ${done}` : done);
  print.checkFields(view);
  const outcomes: Outcome[] = [];
  for (const number of keys) {
    const error = await work(number).then(
      () => null,
      (thrown: unknown) => asPlannerError(thrown).toJSON(),
    );
    outcomes.push({ number, ok: !error, error });
  }
  await print.list(view, [outcomes]);

  const codes = outcomes.flatMap(({ error }) => error?.code ?? []);
  const [first] = codes;
  if (!first) return;
  const shared = codes.every((code) => code === first) ? first : 'invalid';
  const message = `${codes.length} of ${counted(keys.length, ...noun)} could not be ${done}.`;
  throw new PlannerError(codes.length < keys.length ? 'partial' : shared, message);
}
