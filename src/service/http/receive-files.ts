import { createWriteStream } from 'node:fs';
import type { IncomingMessage } from 'node:http';
import { join } from 'node:path';
import { pipeline } from 'node:stream/promises';
import busboy from 'busboy';
import type { Upload } from '../../api/route.ts';
import { limits as sheetLimits } from '../../sheets/limits.ts';
import { cutShort, tooLarge, tooSlow, unreadable } from './refusals.ts';
import type { Visit } from './visit.ts';

const megabyte = 2 ** 20;
const limits = { file: sheetLimits.fileBytes, files: 8 };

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
