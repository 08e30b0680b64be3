import * as z from 'zod';
import { largestInteger } from '../domain/field-kinds.ts';
import { type Fields, type InputOf, readFields, type ValuesOf, type Wire } from '../domain/fields.ts';
import { regionCodes } from '../domain/master-data/regions.ts';

/** A whole number that both databases can hold. It may come as text, from a path or a query. */
export const whole = z
  .union([z.number(), z.string().regex(/^\d+$/).transform(Number)], { error: 'is not a valid number' })
  .pipe(
    z.int({ error: 'should be an integer' }).min(0, 'is negative').max(largestInteger, 'Higher number than expected'),
  );

export const nothing = z.strictObject({});
export const byId = z.strictObject({ id: whole });

export const optionalText = z.string().nullable();
export const optionalNumber = z.number().nullable();
export const region = z.literal(regionCodes);
export const named = z.object({ id: z.number(), name: z.string() });

export const address = z.object({
  street: optionalText,
  postalCode: optionalText,
  city: optionalText,
  state: optionalText,
  countryCode: z.string(),
});

/** The spec sends some lists and objects as JSON text. Any other value is left as it is, for its schema to judge. */
export function parsedIfJson(value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return value;
  }
}

const oneOrMany = (one: z.ZodType): Record<'one' | 'many', z.ZodType> => ({
  one: one.nullish(),
  many: z.union([one, z.array(one)], { error: 'must be a value or a list of values' }).nullish(),
});

const scalars = [z.string(), z.number()] as const;
/** Fields share these, since making schemas is much of what a short command does. */
const wireSchemas = {
  text: oneOrMany(z.union(scalars, { error: 'must be text' })),
  number: oneOrMany(z.union(scalars, { error: 'is not a valid number' })),
  boolean: oneOrMany(z.union([z.boolean(), z.string()], { error: 'must be true or false' })),
  reference: oneOrMany(
    z.union([...scalars, z.object({ id: whole })], { error: 'must be a number, a name or {"id": ...}' }),
  ),
  json: oneOrMany(
    z.union([z.string(), z.array(z.unknown()), z.record(z.string(), z.unknown())], {
      error: 'must be JSON: an object or a list',
    }),
  ),
} satisfies Record<Wire, unknown>;

export type Shape<F extends Fields> = {
  -readonly [K in keyof F]: z.ZodOptional<z.ZodType<InputOf<F>[K], InputOf<F>[K]>>;
};

/**
 * The JSON types of a table of fields, and nothing more. A form's handler reads the values itself, with
 * `readFields`, so that one answer lists wrong values, unknown references and broken rules together.
 */
export function shapeOf<F extends Fields>(fields: F): Shape<F> {
  const entries = Object.entries(fields).map(([key, { wire, many }]) => [
    key,
    wireSchemas[wire][many ? 'many' : 'one'],
  ]);
  return Object.fromEntries(entries) as Shape<F>;
}

type Read<F extends Fields, S extends z.ZodRawShape> = z.ZodType<
  ValuesOf<F> & (keyof S extends never ? unknown : z.output<z.ZodObject<S>>),
  InputOf<F> & (keyof S extends never ? unknown : z.input<z.ZodObject<S>>)
>;

/** An input whose fields reach the handler already read, beside the keys of `shape`. Filters use this. */
export function readInput<F extends Fields, S extends z.ZodRawShape = { [K in never]: never }>(
  fields: F,
  shape?: S,
): Read<F, S> {
  const schema: z.ZodType = z.strictObject({ ...shapeOf(fields), ...shape }).transform((input, context) => {
    const { values, errors } = readFields(fields, input);
    for (const { field, message } of errors) context.addIssue({ code: 'custom', path: [field], message });
    return { ...input, ...values };
  });
  return schema as Read<F, S>;
}
