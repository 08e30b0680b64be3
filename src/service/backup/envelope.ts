import { createHash } from 'node:crypto';
import { type FileHandle, open, stat } from 'node:fs/promises';
import { pipeline, Readable } from 'node:stream';
import { promisify } from 'node:util';
import { createGunzip, gzip } from 'node:zlib';
import { PlannerError } from '../../domain/errors.ts';
import { fileError } from '../../files/file-errors.ts';

// The first and the last line keep their form in every format, so that any release tells a newer file from a damaged one.
const backupFormat = 1;
const opening = 'planner backup, format ';
const closing = '\nend of planner backup, sha256 ';
const lastLine = (digest: string): string => `${closing}${digest}\n`;
const lastLineBytes = lastLine('').length + 64;

const pieceBytes = 1 << 18;

/** The bytes of a backup that holds these texts: a first line, gzip, and a last line with the digest of both. */
export async function* sealed(texts: AsyncIterable<string>): AsyncIterable<Buffer> {
  const hash = createHash('sha256');
  const hashed = (bytes: Buffer): Buffer => {
    hash.update(bytes);
    return bytes;
  };
  // Each piece is packed in another thread while the next is read. One after another, they are one valid gzip file.
  let previous: Buffer | Promise<Buffer> = Buffer.from(`${opening}${backupFormat}\n`);
  let piece = '';
  const packed = (): Promise<Buffer> => promisify(gzip)(piece, { level: 3 });
  for await (const text of texts) {
    piece += text;
    if (piece.length < pieceBytes) continue;
    yield hashed(await previous);
    previous = packed();
    piece = '';
  }
  yield hashed(await previous);
  yield hashed(await packed());
  yield Buffer.from(lastLine(hash.digest('hex')));
}

export interface Envelope {
  /** Its text from the start, a piece at a time. */
  text(): AsyncIterable<string>;
  close(): Promise<void>;
}

/** Opens a backup, once every byte of it is known to be as it was written. */
export async function unseal(path: string): Promise<Envelope> {
  let file: FileHandle | undefined;
  try {
    const found = await stat(path);
    // Opening a pipe would wait for its writer.
    if (!found.isFile()) throw unusable(path, 'foreign', 'is not a file', 'Name a file that "planner backup" made.');
    const opened = await open(path);
    file = opened;
    const body = await verifiedBody(opened, path);
    return { text: () => unpacked(piecesOf(opened, ...body)), close: () => opened.close() };
  } catch (error) {
    await file?.close();
    throw fileError(error, 'read', path);
  }
}

/** Whether a new backup may take this place: nothing is there, or an empty file, or an earlier backup. */
export async function isPlaceForBackup(path: string): Promise<boolean> {
  const found = await stat(path).catch(() => undefined);
  if (!found?.isFile()) return !found;
  const file = await open(path).catch((error: unknown) => Promise.reject(fileError(error, 'write', path)));
  return opening.startsWith(await textAt(file, 0, opening.length).finally(() => file.close()));
}

export function unusable(
  path: string,
  why: 'foreign' | 'truncated' | 'damaged' | 'newer',
  fault: string,
  hint = 'Copy it again, in binary mode, or take another backup.',
): PlannerError {
  return new PlannerError('invalid', `${path} ${fault}. Nothing was changed.`, { errorCode: `${why}Backup`, hint });
}

export function madeByNewer(path: string, what: string, found: number, known: number): PlannerError {
  const fault = `was made by a newer planner: it has ${what} ${found}, and this one reads up to ${known}`;
  return unusable(path, 'newer', fault, 'Upgrade planner.');
}

async function verifiedBody(file: FileHandle, path: string): Promise<[start: number, end: number]> {
  const { size } = await file.stat();
  const end = Math.max(0, size - lastLineBytes);
  const [head, tail] = [await textAt(file, 0, 64), await textAt(file, end, lastLineBytes)];
  if (size === 0) throw unusable(path, 'truncated', 'is empty');
  if (!tail.startsWith(closing)) {
    if (opening.startsWith(head.slice(0, opening.length))) {
      throw unusable(path, 'truncated', 'is cut short, or its end is damaged');
    }
    throw unusable(path, 'foreign', 'is not a planner backup', hintAtForeign(head));
  }

  const hash = createHash('sha256');
  for await (const piece of piecesOf(file, 0, end)) hash.update(piece);
  const [firstLine, format] = new RegExp(`^${opening}([1-9]\\d*)\n`).exec(head) ?? [];
  if (!firstLine || tail !== lastLine(hash.digest('hex'))) {
    throw unusable(path, 'damaged', 'is damaged: its checksum does not match');
  }
  if (Number(format) > backupFormat) throw madeByNewer(path, 'backup format', Number(format), backupFormat);
  return [firstLine.length, end];
}

function hintAtForeign(head: string): string {
  if (head.startsWith('SQLite format 3'))
    return 'It is a SQLite database. To use a workspace\'s own file, run "planner profiles add NAME --file FILE".';
  if (head.startsWith('\x1f\x8b') || head.startsWith('PK')) return 'It is compressed. If it holds a backup, unpack it.';
  return 'Name a file that "planner backup" made.';
}

async function bytesAt(file: FileHandle, position: number, length: number): Promise<Buffer> {
  const { buffer, bytesRead } = await file.read(Buffer.alloc(length), 0, length, position);
  return buffer.subarray(0, bytesRead);
}

async function textAt(file: FileHandle, position: number, length: number): Promise<string> {
  return (await bytesAt(file, position, length)).toString('latin1');
}

async function* piecesOf(file: FileHandle, start: number, end: number): AsyncIterable<Buffer> {
  for (let at = start; at < end; at += pieceBytes) yield bytesAt(file, at, Math.min(pieceBytes, end - at));
}

function unpacked(packed: AsyncIterable<Buffer>): AsyncIterable<string> {
  const source = Readable.from(packed, { objectMode: false });
  // A failure of the source also reaches whoever reads the result.
  return pipeline(source, createGunzip({ chunkSize: pieceBytes }), () => undefined).setEncoding('utf8');
}
