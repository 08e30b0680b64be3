import { createReadStream } from 'node:fs';
import { readdir, stat } from 'node:fs/promises';
import { join, posix } from 'node:path';
import { systemCode } from '../../../domain/errors.ts';
import type { Inbox } from '../../../domain/jobs/connections.ts';
import { fileError } from '../../../files/file-errors.ts';

export interface FileState {
  size: number;
  /** In milliseconds. */
  modified: number;
}

/** A folder on this machine or on an SFTP server. It is only ever read. */
export interface OpenInbox {
  place: string;
  names(): Promise<string[]>;
  /** Nothing for what is not a plain file, or is there no more. */
  stateOf(name: string): Promise<FileState | undefined>;
  bytesOf(name: string): AsyncIterable<Uint8Array>;
}

export async function withInbox<Result>(
  { folder, server }: Inbox,
  signal: AbortSignal,
  work: (inbox: OpenInbox) => Promise<Result>,
): Promise<Result> {
  if (!server) return work(localInbox(folder));
  const { withSftp } = await import('../../sftp/session.ts');
  const { remoteBytes, remoteNames, remoteStats } = await import('../../sftp/files.ts');
  return withSftp(server, signal, (ask) =>
    work({
      place: `${folder} on ${server.host}`,
      names: () => remoteNames(ask, folder),
      async stateOf(name) {
        const stats = await remoteStats(ask, posix.join(folder, name));
        return stats?.isFile() ? { size: stats.size, modified: stats.mtime * 1000 } : undefined;
      },
      bytesOf: (name) => remoteBytes(ask, posix.join(folder, name)),
    }),
  );
}

function localInbox(folder: string): OpenInbox {
  return {
    place: folder,
    names: () => readdir(folder).catch((error: unknown) => Promise.reject(fileError(error, 'read', folder))),
    async stateOf(name) {
      const path = join(folder, name);
      const stats = await stat(path).catch((error: unknown) => {
        if (systemCode(error) !== 'ENOENT') throw fileError(error, 'read', path);
      });
      return stats?.isFile() ? { size: stats.size, modified: stats.mtimeMs } : undefined;
    },
    async *bytesOf(name) {
      try {
        yield* createReadStream(join(folder, name));
      } catch (error) {
        throw fileError(error, 'read', join(folder, name));
      }
    },
  };
}
