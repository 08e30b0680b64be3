import * as z from 'zod';
import { type Fields, type InputOf, isObject } from '../domain/fields.ts';
import { historyEntry } from './history.ts';
import { type Page, type PageInput, pageInput, pageOf } from './paging.ts';
import type { Policy, Route } from './route.ts';
import { shapeOf, whole } from './schemas.ts';

/** A number, or the record's own name where the spec makes that its id, as for a season. */
export type RecordId = number | string;

export interface Versioned {
  id: RecordId;
  version: number;
}

export type Guard = Exclude<Policy, 'public'>;
export type Body = Record<string, unknown>;

/** One kind of master data. Its routes, its handlers and its commands are all derived from this. */
export interface RecordDescription<
  Item extends Versioned = Versioned,
  Form extends Fields = Fields,
  Filters extends Fields = Fields,
  SortField extends string = string,
> {
  noun: [one: string, many: string];
  /** What the paths of its routes start with. */
  path: string;
  schema: z.ZodType<Item> & { shape: object };
  /** Its id is text, not a number. */
  namedId?: true;
  form: Form;
  /** Fields that are set once. They also say where to look for a name, as a room's customer does. */
  fixed?: readonly (keyof Form & string)[];
  filters: Filters;
  /** From the spec's key for a filter to its own, where they differ. */
  filterSpellings?: ReadonlyMap<string, string>;
  sorts: readonly SortField[];
  read: Guard;
  write: Guard;
  /** Turns a body in the spec's own spelling into one of the form. It gets any JSON object, so it must not throw. */
  fromSpec?(body: Body): Body;
}

export function describeRecord<
  Item extends Versioned,
  Form extends Fields,
  Filters extends Fields,
  const SortField extends string,
>(described: RecordDescription<Item, Form, Filters, SortField>): RecordDescription<Item, Form, Filters, SortField> {
  return described;
}

export function fixedFields({ form, fixed = [] }: Pick<RecordDescription, 'form' | 'fixed'>): Fields {
  return Object.fromEntries(
    Object.entries(form).flatMap(([key, field]) => (fixed.includes(key) ? [[key, { ...field, required: false }]] : [])),
  );
}

/** `version` is the one that was read. When it is given, a newer one is a conflict. */
export type Change = { id: RecordId; version?: number };

interface Standard<Effect extends Route['effect'], Input, Output> extends Route {
  policy: Guard;
  effect: Effect;
  input: z.ZodType<Input, Input>;
  output: z.ZodType<Output>;
}

interface RecordRoutes<Item, Form extends Fields, Filters extends Fields, SortField extends string> {
  page: Omit<Standard<'read', never, Page<Item>>, 'input'> & { input: PageInput<Filters, SortField> };
  find: Standard<'read', InputOf<Form> & { reference: string }, Item>;
  get: Standard<'read', { id: RecordId }, Item>;
  history: Standard<'read', { id: RecordId }, z.output<typeof historyEntry>[]>;
  create: Standard<'write', InputOf<Form>, Item>;
  update: Standard<'write', InputOf<Form> & Change, Item>;
  enable: Standard<'write', Change, Item>;
  disable: Standard<'write', Change, Item>;
  remove: Standard<'write', Change, Item>;
}

const reads = ['page', 'find', 'get', 'history'] as const;
type Write = 'create' | 'update' | 'enable' | 'disable' | 'remove';

/** The routes that read a kind of record, and the named ones that write it. Spread one to give it another path. */
export function recordRoutes<
  Item extends Versioned,
  Form extends Fields,
  Filters extends Fields,
  SortField extends string,
  Writes extends Write,
>(
  described: RecordDescription<Item, Form, Filters, SortField>,
  writes: readonly Writes[],
): Pick<RecordRoutes<Item, Form, Filters, SortField>, (typeof reads)[number] | Writes> {
  const { noun, path, schema: output, form, filters, sorts, read, write } = described;
  const id = described.namedId ? z.string().max(255) : whole;
  const change = { id, version: whole.optional() };
  const reading = (at: string, verb: string, input: z.ZodType): Route => {
    return {
      method: 'GET',
      path: path + at,
      summary: `${verb} ${noun[1]}`,
      policy: read,
      effect: 'read',
      input,
      output,
    };
  };
  const writing = (method: Route['method'], at: string, verb: string, input: z.ZodType): Route => {
    return { ...reading(at, verb, input), method, policy: write, effect: 'write' };
  };

  const routes: Record<keyof RecordRoutes<Item, Form, Filters, SortField>, Route> = {
    page: {
      ...reading('/page', 'list', pageInput(filters, sorts, described.filterSpellings)),
      method: 'POST',
      paged: true,
      output: pageOf(output),
    },
    find: reading(
      '/find',
      'look up',
      z.strictObject({ ...shapeOf(fixedFields(described)), reference: z.string().max(255) }),
    ),
    get: reading('/{id}', 'read', z.strictObject({ id })),
    // A record's past may name what is beyond a reader's reach, such as a shared customer's other providers.
    history: {
      ...reading('/{id}/history', 'read the history of', z.strictObject({ id })),
      policy: write === 'users.edit' ? write : 'admin',
      output: z.array(historyEntry),
    },
    create: writing('POST', '', 'create', formBody(described, shapeOf(form))),
    update: writing('PUT', '', 'edit', formBody(described, { ...shapeOf(form), ...change })),
    enable: writing('PUT', '/enable/{id}', 'enable', z.strictObject(change)),
    disable: writing('PUT', '/disable/{id}', 'disable', z.strictObject(change)),
    remove: writing('DELETE', '/{id}', 'delete', z.strictObject(change)),
  };
  return Object.fromEntries([...reads, ...writes].map((name) => [name, routes[name]])) as never;
}

/** A record may be sent back as it was read: the keys that only an answer has are passed over. */
export function formBody(
  { schema, fromSpec }: Pick<RecordDescription, 'schema' | 'fromSpec'>,
  shape: z.ZodRawShape,
): z.ZodType {
  const isTaken = ([key]: [string, unknown]): boolean => Object.hasOwn(shape, key) || !Object.hasOwn(schema.shape, key);
  return z.preprocess((body, context) => {
    if (!isObject(body)) return body;
    if (typeof body.address === 'string' && body.address && 'address' in schema.shape) {
      context.addIssue({
        code: 'custom',
        path: ['address'],
        message: 'Give its parts, such as street, postalCode and city.',
      });
    }
    return Object.fromEntries(Object.entries(fromSpec?.(body) ?? body).filter(isTaken));
  }, z.strictObject(shape));
}

/** For `fromSpec`: the keys of an `address` object stand beside the others, which beat them. */
export function withFlatAddress({ address, ...body }: Body): Body {
  if (!isObject(address)) return body;
  const { country: _name, ...parts } = address;
  return { ...parts, ...body };
}

/** For `fromSpec`: the spec's `shipToId: 7` is the form's `shipTo: {id: 7}`, and a list of ids a list of those. */
export function idsAsReferences(body: Body, keys: Record<string, string>): Body {
  const result = { ...body };
  for (const [idKey, key] of Object.entries(keys)) {
    const ids = result[idKey];
    delete result[idKey];
    if (ids === undefined || key in result) continue;
    result[key] = Array.isArray(ids) ? ids.map((id) => ({ id })) : ids === null ? null : { id: ids };
  }
  return result;
}
