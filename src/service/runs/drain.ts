import type { Database } from '../db/database.ts';
import { attemptRun, troubleOf } from './attempt.ts';
import type { Clock } from './claim.ts';
import { dueRuns } from './due.ts';
import type { RunKind } from './enqueue.ts';
import { quickKinds } from './workers.ts';

/** Does what is due now, for a process that will not stay. It gives what went wrong, in sentences. */
export async function drainRuns(
  database: Database,
  clock: Clock = () => new Date(),
  { tellsOfHeld = true } = {},
): Promise<string[]> {
  const troubles: string[] = [];
  // What falls due meanwhile is left, or slow failures could keep a command going for ever.
  const now = clock();

  async function drain(kind: RunKind): Promise<void> {
    for (;;) {
      // The command's own work comes first, since an outage ends the drain and the command may be waiting for it.
      const due = await dueRuns(database.read, kind, now, 'lastDue');
      if (due.length === 0) return;
      for (const id of due) {
        const report = await attemptRun(database, id, { clock });
        const trouble = report && troubleOf(report);
        if (trouble && (tellsOfHeld || report.state !== 'held')) troubles.push(trouble);
        if (report?.outage) return;
      }
    }
  }

  for (const kind of quickKinds) await drain(kind);
  return troubles;
}
