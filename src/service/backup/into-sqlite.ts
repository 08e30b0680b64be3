import { chmodSync, chownSync, existsSync, realpathSync, statSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname } from 'node:path';
import { systemCode } from '../../domain/errors.ts';
import { connectDatabase } from '../db/database.ts';
import { openSqliteFile } from '../db/sqlite-file.ts';
import { aside, putInPlace } from '../workspace/aside.ts';
import { type Destination, filledMeanwhile, refuseWhile } from './destination.ts';

/** A new file is made beside the old one and takes its name, so the old one may be damaged beyond opening. */
export function sqliteAt(location: string): Destination {
  const path = existsSync(location) ? realpathSync(location) : location;
  const refuseIfOpen = (): Promise<void> => refuseWhile(() => isOpen(path));
  return {
    refuseIfOpen,
    fill(load, { replaces, dryRun }) {
      const sizeBefore = sizeOf(path);
      return aside(dryRun && !existsSync(path) ? tmpdir() : dirname(path), async (partial) => {
        const database = await connectDatabase(partial, { create: true, isAside: true });
        const result = await database.write((tx) => load(tx, 'sqlite')).finally(database.close);
        if (dryRun) return result;
        if (!replaces && sizeOf(path) !== sizeBefore) throw filledMeanwhile();
        if (existsSync(path)) {
          inherit(partial, path);
          await refuseIfOpen();
        }
        putInPlace(partial, path);
        return result;
      });
    },
  };
}

const sizeOf = (path: string): number | undefined => statSync(path, { throwIfNoEntry: false })?.size;

/** Whoever has read a workspace keeps a shared lock on it. Closing also empties the log that a killed process left. */
function isOpen(path: string): boolean {
  const probe = openSqliteFile(path, 0);
  try {
    probe.exec('pragma locking_mode = exclusive; begin exclusive; rollback');
    return false;
  } catch (error) {
    if (/^SQLITE_(NOTADB|CORRUPT)/.test(systemCode(error) ?? '')) return false;
    if (systemCode(error)?.startsWith('SQLITE_BUSY')) return true;
    throw error;
  } finally {
    probe.close();
  }
}

/** When root restores a service's workspace, the service must still be able to open it. */
function inherit(partial: string, old: string): void {
  const { mode, uid, gid } = statSync(old);
  chmodSync(partial, mode);
  try {
    chownSync(partial, uid, gid);
  } catch (error) {
    if (systemCode(error) !== 'EPERM') throw error;
  }
}
