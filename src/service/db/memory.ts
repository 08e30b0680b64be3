import { keepJson } from '../kept-json.ts';
import { asWriter, type Reader, type Sql, type Writer } from './database.ts';

const mostBytes = 16 * 2 ** 20;

/** What was read from the database, by a key that holds all that it depends on. When it is full, it starts afresh. */
export class Memory {
  private readonly values = new Map<string, unknown>();
  private bytes = 0;

  get(key: string): unknown {
    return this.values.get(key);
  }

  keep(key: string, value: unknown): void {
    if (this.values.has(key)) return;
    this.values.set(key, value);
    this.bytes += 100 + key.length + keepJson(value);
    if (this.bytes < mostBytes) return;
    this.values.clear();
    this.bytes = 0;
  }
}

interface Link {
  /** It is taken away when it no longer holds for this reader. */
  memory?: Memory;
  /** Whether the reader sees only what is committed. */
  isOutside?: boolean;
}

const link = Symbol('memory');
const linkOf = (db: Reader & { [link]?: Link }): Link | undefined => db[link];

/** The same reader or transaction, on which `recalled` reads each thing once. */
export function linked(db: Reader, to: Link): Writer {
  return Object.assign(asWriter((db as unknown as Sql).withTables<Record<never, never>>()), { [link]: to });
}

/** A transaction with a memory of its own. For work that changes nothing that it recalls. */
export function remembering(tx: Writer): Writer {
  return linked(tx, { memory: new Memory() });
}

/** What `read` answers, which callers must not change. It may read only steady tables (`stamp.ts`), and no clock. */
export async function recalled<Result>(db: Reader, key: unknown[], read: () => Promise<Result>): Promise<Result> {
  const from = linkOf(db);
  if (!from?.memory) return read();
  const name = JSON.stringify(key);
  const known = from.memory.get(name);
  if (known !== undefined) return known as Result;
  const result = await read();
  from.memory?.keep(name, result);
  return result;
}

/** For what is kept under a version of its own, which a transaction could still take back. */
export function memoryOfCommitted(db: Reader): Memory | undefined {
  const from = linkOf(db);
  return from?.isOutside ? from.memory : undefined;
}
