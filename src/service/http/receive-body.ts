import { mostValues } from '../../api/parse-input.ts';
import type { Route } from '../../api/route.ts';
import type { PlannerError } from '../../domain/errors.ts';
import { cutShort, tooLarge, tooSlow, unreadable } from './refusals.ts';
import type { Visit } from './visit.ts';

const limits = { json: 2 ** 20, publicJson: 16 * 1024 };

/** The socket stays open past a limit, so that the refusal can still be sent. */
function bytesOf({ incoming, patience }: Visit, { policy }: Route): Promise<Buffer> {
  const most = policy === 'public' ? limits.publicJson : limits.json;
  const what = policy === 'public' ? 'a body without a token holds at most 16 KB' : 'a body holds at most 1 MB';
  if (Number(incoming.headers['content-length']) > most) throw tooLarge(what);
  if (incoming.destroyed) throw cutShort();
  const chunks: Buffer[] = [];
  let size = 0;
  return new Promise((resolve, reject) => {
    const deadline = setTimeout(() => end(tooSlow(`a body has ${patience.body / 1000} seconds`)), patience.body);
    function take(chunk: Buffer): void {
      size += chunk.length;
      if (size > most) end(tooLarge(what));
      else chunks.push(chunk);
    }
    function end(refusal?: PlannerError): void {
      clearTimeout(deadline);
      incoming.off('data', take);
      if (refusal) reject(refusal);
      else resolve(Buffer.concat(chunks));
      chunks.length = 0;
    }
    incoming.on('data', take).on('end', end);
    incoming.on('error', () => end(cutShort()));
  });
}

/** A JSON object, or a form where the request says so. `curl -d` says so of JSON too, so the first byte decides. */
export async function receiveBody(visit: Visit, route: Route): Promise<object> {
  const bytes = await bytesOf(visit, route);
  if (bytes.length === 0) return {};
  if (visit.header('content-type')?.includes('x-www-form-urlencoded') && /^\w+=/.test(bytes.toString('utf8', 0, 64))) {
    return Object.fromEntries(new URLSearchParams(bytes.toString()));
  }
  // Each value follows a comma or a bracket. Parsing a megabyte of them would take forty of memory.
  if (marksIn(bytes) > mostValues) throw unreadable('It holds more than 50,000 values. Send them in parts.');
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw unreadable('It is not valid JSON in UTF-8.');
  }
  if (route.listKey && Array.isArray(body)) return { [route.listKey]: body };
  if (typeof body !== 'object' || body === null || Array.isArray(body)) throw unreadable('It must be a JSON object.');
  return body;
}

const [quote, backslash, comma, bracket, brace] = Buffer.from('"\\,[{');

/** The commas and opening brackets of JSON, outside its strings. */
function marksIn(bytes: Buffer): number {
  let marks = 0;
  let isInString = false;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === backslash) at++;
    else if (byte === quote) isInString = !isInString;
    else if (!isInString && (byte === comma || byte === bracket || byte === brace)) marks++;
  }
  return marks;
}
