import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname } from 'node:path';
import type Sqlite from 'better-sqlite3';
import { Kysely, type KyselyPlugin, type SqliteDatabase, type SqliteStatement } from 'kysely';
import { PlannerError, systemCode } from '../../domain/errors.ts';
import { asWriter, type Database, type Opening, type Writer } from './database.ts';
import { DialectWithPlainLimits } from './sqlite-dialect.ts';
import { keptInPlace, openSqliteFile } from './sqlite-file.ts';
import { withQuickRows } from './sqlite-statement.ts';
import type { Tables } from './tables.ts';

const longestWait = 10 * 60_000;
const longestTurn = 25;
const mostStatements = 200;
// `secure_delete` overwrites an erased secret in its page, at no cost in writes.
const writerPragmas = 'pragma journal_mode = wal; pragma synchronous = full; pragma secure_delete = fast';
// A log would hold each page of a new file a second time, and grows slower as it grows longer.
const asidePragmas = 'pragma journal_mode = memory; pragma temp_store = memory; pragma cache_size = -65536';

interface Connection {
  raw: Sqlite.Database;
  db: Writer;
}

/**
 * SQLite has one writer, and Kysely's own transactions begin deferred, which fails across processes whatever the
 * busy time-out. So writes queue for a connection of their own and begin immediate, and reads never wait for them.
 */
export async function connectSqlite(path: string, { create, isAside }: Opening): Promise<Database> {
  if (create) {
    mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
    closeSync(openSync(path, 'a', 0o600));
  } else if (!existsSync(path)) {
    throw new PlannerError('usage', `The workspace's database ${path} is missing.`, {
      hint: 'Put the file back, or start again with "planner init" or "planner demo".',
    });
  }

  const requireInPlace = keptInPlace(path);
  const open = (timeout: number): Connection => {
    requireInPlace();
    const raw = openSqliteFile(path, timeout);
    return {
      raw,
      db: asWriter(
        new Kysely<Tables>({
          dialect: new DialectWithPlainLimits({ database: keepingStatements(raw) }),
          plugins: [takingTurns()],
        }),
      ),
    };
  };

  const reader = open(5000);
  let writer: Connection | undefined;
  let pragmas = isAside ? asidePragmas : writerPragmas;
  let queue: Promise<unknown> = Promise.resolve();

  async function transact<Result>(work: (tx: Writer) => Promise<Result>): Promise<Result> {
    writer ??= open(0);
    const { raw, db } = writer;
    await whenFree(() => raw.exec(`${pragmas}; begin immediate`));
    pragmas = '';
    try {
      const result = await work(db);
      requireInPlace();
      raw.exec('commit');
      return result;
    } finally {
      if (raw.inTransaction) raw.exec('rollback');
    }
  }

  const write: Database['write'] = (work, onWait) => {
    const waiting = onWait && setInterval(onWait, 1000);
    const begun = (tx: Writer): ReturnType<typeof work> => {
      clearInterval(waiting);
      return work(tx);
    };
    const result = queue.then(() => transact(begun)).finally(() => clearInterval(waiting));
    queue = result.catch(() => undefined);
    return result;
  };

  return {
    dialect: 'sqlite',
    location: path,
    read: reader.db,
    write,
    writeUpkeep: write,
    pools: () => [],
    async snapshot() {
      const { raw, db } = open(5000);
      // The snapshot is taken by the first read, not by `begin`.
      raw.exec('begin; select count(*) from sqlite_schema');
      return { db, release: async () => void raw.close() };
    },
    async close() {
      await queue;
      reader.raw.close();
      if (isAside) writer?.raw.exec(writerPragmas);
      writer?.raw.close();
    },
  };
}

/** Kysely prepares a statement each time that it runs, which for a long one costs as much as running it. */
function keepingStatements(raw: Sqlite.Database): SqliteDatabase {
  const kept = new Map<string, SqliteStatement>();
  return {
    close: () => void raw.close(),
    prepare(text) {
      const statement = kept.get(text) ?? withQuickRows(raw.prepare(text));
      kept.delete(text);
      kept.set(text, statement);
      const [oldest = ''] = kept.keys();
      if (kept.size > mostStatements) kept.delete(oldest);
      return statement;
    },
  };
}

/** SQLite answers at once, so a long run of statements would keep Ctrl+C and other requests waiting until its end. */
function takingTurns(): KyselyPlugin {
  let turnEnds = Date.now() + longestTurn;
  return {
    transformQuery: ({ node }) => node,
    async transformResult({ result }) {
      if (Date.now() < turnEnds) return result;
      await new Promise((resolve) => setImmediate(resolve));
      turnEnds = Date.now() + longestTurn;
      return result;
    },
  };
}

/** Waits for another process's write by retrying, since SQLite's own wait would block the event loop. */
async function whenFree(begin: () => void): Promise<void> {
  const deadline = Date.now() + longestWait;
  for (let pause = 2; ; pause = Math.min(pause * 2, 100)) {
    try {
      return begin();
    } catch (error) {
      if (!systemCode(error)?.startsWith('SQLITE_BUSY') || Date.now() > deadline) throw error;
      await new Promise((resolve) => setTimeout(resolve, pause * (0.5 + Math.random())));
    }
  }
}
