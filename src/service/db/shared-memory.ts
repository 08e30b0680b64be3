import type { Database } from './database.ts';
import { refuseNewerFormat, stampAtStart } from './format.ts';
import { linked, Memory } from './memory.ts';
import { doubting } from './stamp.ts';

/** So that even a change made by hand, with SQL, comes to be seen. */
const longestLife = 60_000;

export type Access = Pick<Database, 'read' | 'write'>;

/**
 * Gives a request the database with the memory that all requests share. The stamp is read after the request has come,
 * so it sees every write that was answered before, by any process. Requests that come together share that one read.
 */
export function shareMemory(database: Database): () => Promise<Access> {
  let current: { stamp: string | undefined; endsAt: number; access: Access } | undefined;
  let next: Promise<Access> | undefined;

  function accessAt(stamp: string | undefined): Access {
    const memory = new Memory();
    return {
      read: linked(database.read, { memory, isOutside: true }),
      write: (work, onWait) =>
        database.write((tx) => {
          // It may have waited for another.
          if (!stamp || stampAtStart(tx) !== stamp) return work(tx);
          const link: { memory?: Memory } = { memory };
          const forget = (): void => {
            link.memory = undefined;
          };
          return work(linked(doubting(tx, forget), link));
        }, onWait),
    };
  }

  async function look(): Promise<Access> {
    await new Promise((resolve) => setImmediate(resolve));
    next = undefined;
    const stamp = await refuseNewerFormat(database.read);
    const now = performance.now();
    if (!current || current.stamp !== stamp || now > current.endsAt) {
      current = { stamp, endsAt: now + longestLife, access: accessAt(stamp) };
    }
    return current.access;
  }

  return () => {
    next ??= look();
    return next;
  };
}
