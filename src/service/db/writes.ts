import type { Notify } from '../../api/notices.ts';
import type { Database, Writer } from './database.ts';

/** A `write` that says so while it has to wait for another. */
export function telling(database: Pick<Database, 'write'>, notify: Notify | undefined): Database['write'] {
  return notify ? (work) => database.write(work, () => notify({ kind: 'waiting' })) : database.write;
}

class Rollback<Result> {
  constructor(readonly result: Result) {}
}

/** A `write` that does all the work, answers as the real one would, and keeps nothing. */
export function rolledBack(database: Pick<Database, 'write'>): Database['write'] {
  return async <Result>(work: (tx: Writer) => Promise<Result>): Promise<Result> => {
    try {
      return await database.write(async (tx) => Promise.reject(new Rollback(await work(tx))));
    } catch (thrown) {
      if (thrown instanceof Rollback) return thrown.result;
      throw thrown;
    }
  };
}
