import { randomUUID } from 'node:crypto';
import type { Database, Writer } from '../db/database.ts';
import type { Row } from '../db/tables.ts';

/** How long a run stays with a worker that gives no sign of life. */
const lease = 60_000;

export type Clock = () => Date;
export type ClaimedRun = Row<'runs'>;

export const later = (now: Date, pause: number): string => new Date(now.getTime() + pause).toISOString();

/** Takes a due run. Of several processes that try at once, one gets it. */
export function claimRun(database: Database, id: number, clock: Clock): Promise<ClaimedRun | undefined> {
  return database.write((tx) => {
    const now = clock();
    return tx
      .updateTable('runs')
      .set((row) => ({
        state: 'running',
        claim: randomUUID(),
        attempts: row('attempts', '+', 1),
        startedAt: now.toISOString(),
        dueAt: later(now, lease),
      }))
      .where('id', '=', id)
      .where('dueAt', '<=', now.toISOString())
      .returningAll()
      .executeTakeFirst();
  });
}

/** Changes a run, unless another worker has taken it over. */
export async function updateClaimed(tx: Writer, run: ClaimedRun, values: Partial<Row<'runs'>>): Promise<boolean> {
  const { numUpdatedRows } = await tx
    .updateTable('runs')
    .set(values)
    .where('id', '=', run.id)
    .where('claim', '=', run.claim)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

/** Renews the lease while `work` lasts. Its signal is aborted if the run is lost all the same. */
export async function holdingClaim<Result>(
  database: Database,
  run: ClaimedRun,
  clock: Clock,
  work: (lost: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const lost = new AbortController();
  const renew = async (tx: Writer): Promise<void> => {
    if (!(await updateClaimed(tx, run, { dueAt: later(clock(), lease) }))) lost.abort();
  };
  // A renewal that fails is made up for by the next.
  const timer = setInterval(() => database.write(renew).catch(() => undefined), lease / 4);
  try {
    return await work(lost.signal);
  } finally {
    clearInterval(timer);
  }
}
