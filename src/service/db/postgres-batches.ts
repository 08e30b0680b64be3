import type pg from 'pg';
import { earlyStatements, type Lender, type Lent, type lending } from './postgres-pool.ts';
import { quickMark } from './prepared.ts';

interface Asked {
  text: string;
  values: unknown[];
  settle(result: Promise<pg.QueryResult>): void;
}

/**
 * For reads outside a transaction, from a pool in pipeline mode. Waking the server costs more than a quick look-up
 * does, so those of one turn of the event loop go down one connection together. Each still succeeds or fails alone.
 */
export function batching(pool: ReturnType<typeof lending>): Lender {
  const waiting: Asked[] = [];

  function send(batch: Asked[]): void {
    const ask = (client: Lent): void => {
      const results: Promise<unknown>[] = [];
      client.together(() => {
        for (const { text, values, settle } of batch) {
          const result = client.query(text, values);
          results.push(result);
          settle(result);
        }
      });
      void Promise.allSettled(results).then(() => client.release());
    };
    pool.connect().then(ask, (error: unknown) => {
      for (const { settle } of batch) settle(Promise.reject(error));
    });
  }

  function sendWaiting(): void {
    while (waiting.length > 0) send(waiting.splice(0, earlyStatements));
  }

  const query: Lent['query'] = (text, values) =>
    new Promise((settle) => {
      if (!text.startsWith(quickMark)) send([{ text, values, settle }]);
      else if (waiting.push({ text, values, settle }) === 1) setImmediate(sendWaiting);
    });

  return { connect: async () => ({ query, release() {} }), end: pool.end };
}
