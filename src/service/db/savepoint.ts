import { sql } from 'kysely';
import type { Writer } from './database.ts';

/** Part of a transaction that can fail alone: what it wrote is taken back if it throws, or if `keep` says no. */
export async function tentatively<Result>(
  tx: Writer,
  work: () => Promise<Result>,
  keep: (result: Result) => boolean = () => true,
): Promise<Result> {
  const takeBack = () => sql`rollback to savepoint tentative`.execute(tx);
  const release = () => sql`release savepoint tentative`.execute(tx);
  await sql`savepoint tentative`.execute(tx);
  const result = await work().catch(async (error: unknown) => {
    // A full disk ends the whole transaction, savepoint and all, and must stay the error that is told.
    await takeBack().then(release, () => undefined);
    throw error;
  });
  if (!keep(result)) await takeBack();
  await release();
  return result;
}
