import { createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import busboy from 'busboy';
import { mostValues } from '../../api/parse-input.ts';
import type { Route, Upload } from '../../api/route.ts';
import { PlannerError } from '../../domain/errors.ts';
import type { Visit } from './visit.ts';

const megabyte = 2 ** 20;
const limits = { json: megabyte, publicJson: 16 * 1024, file: 200 * megabyte, files: 8 };

const tooLarge = (what: string): PlannerError =>
  new PlannerError('invalid', `The request is past a limit: ${what}.`, {
    errorCode: 'tooLarge',
    hint: 'Send it in parts.',
  });

const unreadable = (message: string): PlannerError =>
  new PlannerError('invalid', "Webservice can't read the received data", { errors: [{ field: 'body', message }] });

const cutShort = (): PlannerError => unreadable('It was cut short.');

const tooSlow = (what: string): PlannerError =>
  new PlannerError('unreachable', `The request came too slowly: ${what}.`, {
    errorCode: 'tooSlow',
    hint: 'Nothing was changed. Check your network, and send it again.',
  });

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

/** Saves each uploaded file in `folder`, under a name of our own. */
export async function receiveFiles({ incoming: request, patience }: Visit, folder: string): Promise<Upload[]> {
  // With a megabyte to spare for the form around the files.
  if (Number(request.headers['content-length']) > limits.files * limits.file + megabyte) {
    throw tooLarge(`an upload holds at most ${limits.files} files of 200 MB`);
  }
  if (request.destroyed) throw cutShort();
  let silence: NodeJS.Timeout | undefined;
  const files: Upload[] = [];
  const saving: Promise<void>[] = [];
  await new Promise<void>((resolve, reject) => {
    const parser = multipartParser(request);
    const refuse = (error: unknown): void => {
      request.unpipe(parser);
      reject(error);
      // Ends the file being saved. Not from within the parser's own event.
      setImmediate(() => parser.destroy());
    };
    parser.on('file', (_, content, { filename }) => {
      const file = { name: filename || 'upload', path: join(folder, String(files.length)) };
      files.push(file);
      content.on('limit', () => refuse(tooLarge(`a file holds at most 200 MB, and ${file.name} is larger`)));
      saving.push(pipeline(content, createWriteStream(file.path)).catch(refuse));
    });
    parser.on('filesLimit', () => refuse(tooLarge(`an upload holds at most ${limits.files} files`)));
    parser.on('error', () => refuse(unreadable('The multipart form is broken or cut short.')));
    request.on('error', () => refuse(cutShort()));
    parser.on('finish', () => void Promise.all(saving).then(() => resolve()));
    silence = setTimeout(() => refuse(tooSlow(`nothing came for ${patience.body / 1000} seconds`)), patience.body);
    request.pipe(parser);
    request.on('data', () => silence?.refresh());
  }).finally(() => {
    clearTimeout(silence);
    silence = undefined;
  });
  return files;
}

function multipartParser({ headers }: IncomingMessage): busboy.Busboy {
  try {
    return busboy({
      headers,
      defParamCharset: 'utf8',
      limits: { fileSize: limits.file + 1, files: limits.files, fields: 0 },
    });
  } catch {
    throw unreadable('Send the files as multipart/form-data, in fields named "file".');
  }
}
