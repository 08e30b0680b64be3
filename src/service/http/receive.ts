import { createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import busboy from 'busboy';
import type { Upload } from '../../api/route.ts';
import { PlannerError } from '../../domain/errors.ts';

const megabyte = 2 ** 20;
const limits = { json: megabyte, file: 200 * megabyte, files: 8 };

const tooLarge = (what: string): PlannerError =>
  new PlannerError('invalid', `The request is past a limit: ${what}.`, {
    errorCode: 'tooLarge',
    hint: 'Send it in parts.',
  });

const unreadable = (message: string): PlannerError =>
  new PlannerError('invalid', "Webservice can't read the received data", { errors: [{ field: 'body', message }] });

/** A JSON object, or a form where the request says so. `curl -d` says so of JSON too, so the first byte decides. */
export async function receiveBody(request: IncomingMessage, listKey?: string): Promise<object> {
  const chunks: Buffer[] = [];
  let size = 0;
  // The socket stays open past the limit, so that the refusal can still be sent.
  for await (const chunk of request.iterator({ destroyOnReturn: false })) {
    size += chunk.length;
    if (size > limits.json) throw tooLarge('a body holds at most 1 MB');
    chunks.push(chunk);
  }
  if (size === 0) return {};
  const bytes = Buffer.concat(chunks);
  if (
    request.headers['content-type']?.includes('x-www-form-urlencoded') &&
    /^\w+=/.test(bytes.toString('utf8', 0, 64))
  ) {
    return Object.fromEntries(new URLSearchParams(bytes.toString()));
  }
  let body: unknown;
  try {
    body = JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  } catch {
    throw unreadable('It is not valid JSON in UTF-8.');
  }
  if (listKey && Array.isArray(body)) return { [listKey]: body };
  if (typeof body !== 'object' || body === null || Array.isArray(body)) throw unreadable('It must be a JSON object.');
  return body;
}

/** Saves each uploaded file in `folder`, under a name of our own. */
export async function receiveFiles(request: IncomingMessage, folder: string): Promise<Upload[]> {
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
    request.on('error', () => refuse(unreadable('The upload was cut short.')));
    parser.on('finish', () => void Promise.all(saving).then(() => resolve()));
    request.pipe(parser);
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
