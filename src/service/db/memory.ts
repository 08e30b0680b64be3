import type { Reader, Writer } from './database.ts';

const memory = Symbol('memory');
type Remembering = Reader & { [memory]?: Map<string, Promise<unknown>> };

/** The same transaction, on which `recalled` reads each thing once. For work that changes none of those things. */
export function remembering(tx: Writer): Writer {
  const same = {
    selectFrom: tx.selectFrom.bind(tx),
    insertInto: tx.insertInto.bind(tx),
    updateTable: tx.updateTable.bind(tx),
    deleteFrom: tx.deleteFrom.bind(tx),
    getExecutor: tx.getExecutor.bind(tx),
    [memory]: new Map(),
  };
  return same;
}

/** What `read` answers, which callers must not change. `key` must hold all that it depends on. */
export function recalled<Result>(db: Remembering, key: unknown[], read: () => Promise<Result>): Promise<Result> {
  const known = db[memory];
  if (!known) return read();
  const name = JSON.stringify(key);
  if (!known.has(name)) known.set(name, read());
  return known.get(name) as Promise<Result>;
}
