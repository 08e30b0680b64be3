import { randomUUID } from 'node:crypto';
import type { Database, Dialect, Writer } from '../db/database.ts';
import { takeLock } from '../db/lock.ts';
import type { Row } from '../db/tables.ts';
import { exclusiveKinds } from './workers.ts';

/** How long a run stays with a worker that gives no sign of life. */
const lease = 60_000;

export type Clock = () => Date;
export type Store = Pick<Database, 'read' | 'write' | 'writeUpkeep' | 'snapshot' | 'dialect' | 'location'>;
export type ClaimedRun = Row<'runs'> & { wasCutOff: boolean };

export const later = (now: Date, pause: number): string => new Date(now.getTime() + pause).toISOString();

/** Takes a due run. Of several processes that try at once, one gets it. */
export function claimRun(database: Store, id: number, clock: Clock): Promise<ClaimedRun | undefined> {
  return database.write(async (tx) => {
    const before = await tx.selectFrom('runs').select(['kind', 'state']).where('id', '=', id).executeTakeFirst();
    if (!before || (await hasRival(tx, database.dialect, id, before.kind))) return undefined;
    const now = clock();
    const run = await tx
      .updateTable('runs')
      .set((row) => ({
        state: 'running',
        claim: randomUUID(),
        attempts: row('attempts', '+', 1),
        startedAt: before.state === 'running' ? undefined : now.toISOString(),
        dueAt: later(now, lease),
      }))
      .where('id', '=', id)
      .where('state', '=', before.state)
      .where('dueAt', '<=', now.toISOString())
      .returningAll()
      .executeTakeFirst();
    return run && { ...run, wasCutOff: before.state === 'running' };
  });
}

/** A rival whose worker died counts too: it is due, and has to be ended first. */
async function hasRival(tx: Writer, dialect: Dialect, id: number, kind: string): Promise<boolean> {
  if (!exclusiveKinds.some((each) => each === kind)) return false;
  await takeLock(tx, dialect, `runs of ${kind}`);
  const rivals = tx.selectFrom('runs').select('id').where('kind', '=', kind).where('state', '=', 'running');
  return (await rivals.where('id', '!=', id).executeTakeFirst()) !== undefined;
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
  database: Store,
  run: ClaimedRun,
  clock: Clock,
  work: (lost: AbortSignal) => Promise<Result>,
): Promise<Result> {
  const lost = new AbortController();
  const renew = async (tx: Writer): Promise<void> => {
    if (!(await updateClaimed(tx, run, { dueAt: later(clock(), lease) }))) lost.abort();
  };
  // A renewal that fails is made up for by the next.
  const timer = setInterval(() => database.writeUpkeep(renew).catch(() => undefined), lease / 4);
  try {
    return await work(lost.signal);
  } finally {
    clearInterval(timer);
  }
}
