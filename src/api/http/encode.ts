import { openAsBlob } from 'node:fs';
import { FormData } from 'undici';
import { isObject } from '../../domain/fields.ts';
import type { Request } from '../client.ts';
import { pathPrefix, takesBody } from '../route.ts';

const queryText = (value: unknown): string => (isObject(value) ? JSON.stringify(value) : String(value));

/** Where a request goes below the service's URL, and what it carries. The body can be sent more than once. */
export async function encode({
  route,
  mode,
  input,
  files = [],
}: Request): Promise<{ path: string; body?: string | FormData }> {
  const rest = new Map<string, unknown>(Object.entries(input ?? {}));
  const filled = route.path.replace(/\{(\w+)\}/g, (_, key: string) => {
    const value = rest.get(key);
    rest.delete(key);
    return encodeURIComponent(String(value));
  });
  const path = pathPrefix(mode) + filled;
  if (takesBody(route)) return { path, body: JSON.stringify(Object.fromEntries(rest)) };

  const query = new URLSearchParams();
  for (const [key, value] of rest) for (const item of [value ?? []].flat()) query.append(key, queryText(item));
  const withQuery = query.size > 0 ? `${path}?${query}` : path;
  if (!route.upload) return { path: withQuery };

  const form = new FormData();
  for (const file of files) form.append('file', await openAsBlob(file.path), file.name);
  return { path: withQuery, body: form };
}
