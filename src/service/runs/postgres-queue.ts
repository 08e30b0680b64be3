import { createHash } from 'node:crypto';
import PgBoss from 'pg-boss';
import type { Database } from '../db/database.ts';
import { takeLock } from '../db/lock.ts';
import { openPool } from '../db/postgres-pool.ts';
import type { Queue } from './queue.ts';
import { runKinds } from './workers.ts';

/** pg-boss needs a schema of its own, whose name it does not quote and limits to 50 characters. */
function queueSchema(workspaceSchema: string): string {
  const isPlain = /^[a-z_][a-z\d_]{0,43}$/.test(workspaceSchema);
  return `${isPlain ? workspaceSchema : `planner_${createHash('sha256').update(workspaceSchema).digest('hex').slice(0, 16)}`}_queue`;
}

export async function postgresQueue(database: Database, onError: (error: unknown) => void): Promise<Queue> {
  // Our own pool, since pg-boss leaves its own open when it fails to start.
  const pool = openPool(database.location, 2);
  try {
    const { rows } = await pool.query('select current_schema() as name');
    const boss = new PgBoss({
      db: { executeSql: (text, values) => pool.query(text, values) },
      schema: queueSchema(rows[0].name),
      schedule: false,
    });
    boss.on('error', onError);
    const close = (): Promise<void> => boss.stop({ graceful: false });
    await database
      .write(async (tx) => {
        await takeLock(tx, 'postgres', 'queue');
        await boss.start();
        // A "short" queue holds one waiting job for each key, however many instances offer it.
        for (const name of runKinds) await boss.createQueue(name, { name, policy: 'short', retryLimit: 0 });
      })
      .catch((error: unknown) => close().then(() => Promise.reject(error)));

    return {
      async offer(name, ids) {
        const job = (id: number, place: number): PgBoss.JobInsert => ({
          name,
          data: { id },
          singletonKey: String(id),
          priority: -place,
        });
        if (ids.length > 0) await boss.insert(ids.map(job));
      },
      // Not `boss.work`: it does not await the completion of a job, so a lost connection would end the process.
      async take(name) {
        const [job] = await boss.fetch<{ id: number }>(name);
        if (job) await boss.deleteJob(name, job.id);
        return job?.data.id;
      },
      close: () => close().finally(() => pool.end()),
    };
  } catch (error) {
    await pool.end();
    throw error;
  }
}
