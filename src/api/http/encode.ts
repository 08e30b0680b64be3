import { openAsBlob } from 'node:fs';
import { isObject } from '../../domain/fields.ts';
import type { Request } from '../client.ts';
import { pathPrefix, takesBody, type Upload } from '../route.ts';

/** A value as the parameters of a query that the service reads it back from. */
function queryTexts(value: unknown): string[] {
  if (value === undefined || value === null) return [];
  // Left out, an empty list of ids would ask for every order. A lone comma separates no values.
  if (Array.isArray(value)) return value.length > 0 ? value.flatMap(queryTexts) : [','];
  // A whole record may stand for a reference to it.
  return [isObject(value) ? JSON.stringify('id' in value ? { id: value.id } : value) : String(value)];
}

/** Where a request goes below the service's URL, and what it carries. The body can be sent more than once. */
export async function encode({
  route,
  mode,
  input,
  files = [],
}: Request): Promise<{ path: string; body?: string | Blob }> {
  const rest = new Map<string, unknown>(Object.entries(input ?? {}));
  const filled = route.path.replace(/\{(\w+)\}/g, (_, key: string) => {
    const value = rest.get(key);
    rest.delete(key);
    return encodeURIComponent(String(value));
  });
  const path = pathPrefix(mode) + filled;
  if (takesBody(route)) return { path, body: JSON.stringify(Object.fromEntries(rest)) };

  const query = new URLSearchParams();
  for (const [key, value] of rest) for (const text of queryTexts(value)) query.append(key, text);
  const withQuery = query.size > 0 ? `${path}?${query}` : path;
  return { path: withQuery, body: route.upload && (await multipartOf(files)) };
}

/** The files stay on the disk until they are sent. A name is escaped as a browser does it. */
async function multipartOf(files: Upload[]): Promise<Blob> {
  const boundary = crypto.randomUUID();
  const parts: (string | Blob)[] = [];
  for (const { name, path } of files) {
    const disposition = `form-data; name="file"; filename="${name.replace(/["\r\n]/g, encodeURIComponent)}"`;
    const head = `Content-Disposition: ${disposition}\r\nContent-Type: application/octet-stream`;
    parts.push(`--${boundary}\r\n${head}\r\n\r\n`, await openAsBlob(path), '\r\n');
  }
  return new Blob([...parts, `--${boundary}--\r\n`], { type: `multipart/form-data; boundary=${boundary}` });
}
