import * as z from 'zod';
import { type Fields, type InputOf, isObject, type ValuesOf } from '../domain/fields.ts';
import { parsedIfJson, readInput, whole } from './schemas.ts';

export const defaultPageSize = 30;
export const largestPage = 1000;
/** A capped total stops counting here. */
export const totalCap = 1000;

export interface Sort<Field extends string = string> {
  field: Field;
  dir: 'asc' | 'desc';
}

export interface PageRequest<Field extends string = string> {
  page?: number;
  pageSize?: number;
  sort?: Sort<Field>;
  /** The `next` of the page before. Unlike `page`, it stays fast and steady far down a list. */
  after?: string;
  total?: 'exact' | 'capped' | 'none';
}

export interface Page<Row> {
  content: Row[];
  totalElements?: number;
  /** There are more than `totalElements`. */
  totalCapped?: boolean;
  next: string | null;
}

export type PageInput<F extends Fields, Field extends string> = z.ZodType<
  ValuesOf<F> & PageRequest<Field>,
  InputOf<F> & PageRequest<Field>
>;

/** The spec may put a list's filters in a `filter` of their own. In a query, a sort is JSON text. */
function flattened(body: unknown, spellings: ReadonlyMap<string, string> | undefined): unknown {
  if (!isObject(body)) return body;
  const { filter, ...rest } = body;
  if (typeof rest.sort === 'string') rest.sort = parsedIfJson(rest.sort);
  const flat = filter === null || isObject(filter) ? { ...filter, ...rest } : { ...body, ...rest };
  return spellings
    ? Object.fromEntries(Object.entries(flat).map(([key, value]) => [spellings.get(key) ?? key, value]))
    : flat;
}

/** The body of a paged route: paging, a sort and the filters. `spellings` leads from the spec's keys to theirs. */
export function pageInput<F extends Fields, const Field extends string>(
  filters: F,
  sorts: readonly Field[],
  spellings?: ReadonlyMap<string, string>,
): PageInput<F, Field> {
  const schema: z.ZodType = readInput(filters, {
    page: whole.pipe(z.number().min(1, 'Pages count from 1.')).optional(),
    pageSize: whole.pipe(z.number().min(1).max(largestPage, `A page holds at most ${largestPage} rows.`)).optional(),
    sort: z.object({ field: z.enum(sorts), dir: z.enum(['asc', 'desc']).default('asc') }).optional(),
    after: z.string().max(4096).optional(),
    total: z.enum(['exact', 'capped', 'none']).optional(),
  });
  return z.preprocess((body) => flattened(body, spellings), schema) as z.ZodType as PageInput<F, Field>;
}

export function pageOf<Row>(row: z.ZodType<Row>): z.ZodType<Page<Row>> {
  return z.object({
    content: z.array(row),
    totalElements: z.number().optional(),
    totalCapped: z.boolean().optional(),
    next: z.string().nullable(),
  });
}
