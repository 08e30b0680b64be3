import type { ImportKind } from '../../domain/imports/kinds.ts';
import type { ImportOptions } from '../../domain/imports/options.ts';
import type { SyncTarget } from '../../domain/jobs/sync.ts';
import type { Writer } from '../db/database.ts';

/** What each kind of run is told. `workers.ts` has a worker for each. */
export interface Payloads {
  mail: { mailId: number };
  import: { importId: number; kind: ImportKind; options: ImportOptions; username: string; fileNames: string[] };
  sap: { jobRunId: number };
  afic: { jobRunId: number };
  /** `key` lets the receiver know a repeat. */
  sync: { orderId: number; number: number; target: SyncTarget; key: string };
}
export type RunKind = keyof Payloads;

/** The row is the run: it exists once the caller's transaction commits, and a dispatcher finds it from there. */
export async function enqueueRun<Kind extends RunKind>(
  tx: Writer,
  kind: Kind,
  payload: Payloads[Kind],
  now: Date,
): Promise<number> {
  const at = now.toISOString();
  const { id } = await tx
    .insertInto('runs')
    .values({ kind, payload: JSON.stringify(payload), state: 'waiting', attempts: 0, dueAt: at, createdAt: at })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
