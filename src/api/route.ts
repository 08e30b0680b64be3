import type * as z from 'zod';
import type { Right } from '../domain/access/rights.ts';

/** Who may call a route. What they get of its records is their scope's business. */
export type Policy = 'public' | 'signedIn' | Right;

export interface Route {
  method: 'GET' | 'POST' | 'PUT' | 'DELETE';
  /** `{name}` takes that key of the input. The other keys go in the query of a GET, a DELETE or an upload, else in the body. */
  path: string;
  /** Other spellings of the path. The client uses `path`. */
  aliases?: readonly string[];
  /** What it does, as a verb phrase that completes "may not ...". */
  summary: string;
  policy: Policy;
  /**
   * A `write` is also served under `/dry-run`, rolled back. A `session` route writes too, but has no dry run:
   * rolling back a failed sign-in would let passwords be guessed for free.
   */
  effect: 'read' | 'write' | 'session';
  input: z.ZodType;
  output: z.ZodType | 'file';
  /** It must answer while the database is down, and counts against no limit. */
  probe?: true;
  /** It takes files, as multipart fields named `file`. */
  upload?: true;
  /** A failure repeats its message as `generalErrorMessage`, where the spec's client looks for it. */
  generalError?: true;
  /** The spec sends its input as query parameters, so those count beside the body. */
  takesQuery?: true;
  /** Its body may be a bare list, which stands for this key of the input. */
  listKey?: string;
  /** It answers a page, and is also served under `/stream`, where every page comes from one snapshot. */
  paged?: true;
}

export function route<const R extends Route>(declared: R): R {
  return declared;
}

export type Mode = 'call' | 'dry-run' | 'stream';

export function modesOf({ effect, paged }: Route): Mode[] {
  return ['call', ...(effect === 'write' ? ['dry-run' as const] : []), ...(paged ? ['stream' as const] : [])];
}

export function pathsOf({ path, aliases = [] }: Route): string[] {
  return [path, ...aliases];
}

export function pathPrefix(mode: Mode): string {
  return mode === 'call' ? '' : `/${mode}`;
}

export function takesBody(route: Route): boolean {
  return (route.method === 'POST' || route.method === 'PUT') && !route.upload;
}

/** A file on the disk of whoever holds this value. `name` is what its owner calls it. */
export interface Upload {
  name: string;
  path: string;
}

export interface Download {
  name: string;
  contentType: string;
  /** How many records the file holds. */
  count: number;
  /** Fails, rather than ends, when the file is not whole. */
  body: AsyncIterable<Uint8Array>;
}

export const countHeader = 'x-record-count';
export const tokenHeader = 'x-token-access';

export type OutputOf<R extends Route> = R['output'] extends z.ZodType ? z.output<R['output']> : Download;
