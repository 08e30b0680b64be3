import { posix } from 'node:path';
import type { FileEntry, Stats } from 'ssh2';
import { Setback } from '../runs/setback.ts';
import { Refusal } from './failures.ts';
import type { Ask } from './session.ts';

/** The most that every server takes in one request. */
const pieceBytes = 32_768;
const piecesAtOnce = 16;

const ifMissing = (error: unknown): undefined => {
  if (error instanceof Refusal && error.isMissing) return undefined;
  throw error;
};

export async function remoteNames(ask: Ask, folder: string): Promise<string[]> {
  const entries = await ask<FileEntry[]>(`read ${folder}`, (sftp, reply) => sftp.readdir(folder, reply));
  return entries.map(({ filename }) => filename);
}

export function remoteStats(ask: Ask, path: string): Promise<Stats | undefined> {
  return ask<Stats>(`read ${path}`, (sftp, reply) => sftp.stat(path, reply)).catch(ifMissing);
}

/** Asks for several pieces at once, since each answer takes a round trip. */
export async function* remoteBytes(ask: Ask, path: string): AsyncIterable<Uint8Array> {
  const doing = `read ${path}`;
  const handle = await ask<Buffer>(doing, (sftp, reply) => sftp.open(path, 'r', reply));
  async function pieceAt(position: number): Promise<Buffer> {
    const piece = Buffer.allocUnsafe(pieceBytes);
    const size = await ask<number>(doing, (sftp, reply) => sftp.read(handle, piece, 0, pieceBytes, position, reply));
    return piece.subarray(0, size);
  }
  for (let position = 0, hasEnded = false; !hasEnded; ) {
    const starts = Array.from({ length: piecesAtOnce }, (_, index) => position + index * pieceBytes);
    for (const piece of await Promise.all(starts.map(pieceAt))) {
      yield piece;
      position += piece.length;
      hasEnded = piece.length === 0;
      // A server may give less than was asked for, and then the later pieces do not join on.
      if (piece.length < pieceBytes) break;
    }
  }
  await ask(doing, (sftp, reply) => sftp.close(handle, reply));
}

export async function makeRemoteFolder(ask: Ask, folder: string): Promise<void> {
  if ((await remoteStats(ask, folder))?.isDirectory()) return;
  const parent = posix.dirname(folder);
  if (parent !== folder) await makeRemoteFolder(ask, parent);
  await ask(`create the folder ${folder}`, (sftp, reply) => sftp.mkdir(folder, reply));
}

/** Always the same for one file, so that the next upload replaces what a lost connection left. */
export const partialPath = (path: string): string => posix.join(posix.dirname(path), `.${posix.basename(path)}.part`);

export function removeRemote(ask: Ask, path: string): Promise<void> {
  return ask(`remove ${path}`, (sftp, reply) => sftp.unlink(path, reply)).catch(ifMissing);
}

/** The file gets its name only once it is whole, and then replaces any of that name. */
export async function upload(ask: Ask, path: string, content: Uint8Array): Promise<void> {
  const doing = `write ${path}`;
  const partial = partialPath(path);
  const bytes = Buffer.from(content.buffer, content.byteOffset, content.length);
  try {
    const handle = await ask<Buffer>(doing, (sftp, reply) => sftp.open(partial, 'w', reply));
    const close = () => ask(doing, (sftp, reply) => sftp.close(handle, reply));
    await writePieces(ask, doing, handle, bytes).finally(close);
    await replace(ask, doing, partial, path);
  } catch (error) {
    await removeRemote(ask, partial).catch(() => undefined);
    throw error;
  }
}

async function writePieces(ask: Ask, doing: string, handle: Buffer, bytes: Buffer): Promise<void> {
  const writes: Promise<void>[] = [];
  for (let at = 0; at < bytes.length; at += pieceBytes) {
    const size = Math.min(pieceBytes, bytes.length - at);
    writes.push(ask(doing, (sftp, reply) => sftp.write(handle, bytes, at, size, at, reply)));
    if (writes.length === piecesAtOnce) await Promise.all(writes.splice(0));
  }
  await Promise.all(writes);
}

async function replace(ask: Ask, doing: string, from: string, to: string): Promise<void> {
  try {
    await ask(doing, (sftp, reply) => sftp.ext_openssh_rename(from, to, reply));
  } catch (error) {
    // ssh2 throws a plain error when the server lacks this extension. The protocol's own rename replaces nothing.
    if (error instanceof Setback) throw error;
    await removeRemote(ask, to);
    await ask(doing, (sftp, reply) => sftp.rename(from, to, reply));
  }
}
