import { setTimeout as pause } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import { wallClock } from '../../../domain/days.ts';
import { customerSources } from '../../../domain/imports/customers/sources.ts';
import { type Extract, jobs } from '../../../domain/jobs/jobs.ts';
import type { Settings } from '../../../domain/settings.ts';
import { anyOf } from '../../../domain/text.ts';
import { beginStep } from '../../progress.ts';
import { Setback } from '../../runs/setback.ts';
import type { Task } from '../task.ts';
import { appliedBy, type Copy, copyExtract, type Found, findExtracts, stillWritten } from './extracts.ts';
import type { OpenInbox } from './inbox.ts';

const hour = 3_600_000;
const nameOf = (source: Extract): string => `"${customerSources[source].fileName}"`;

export interface Collected {
  /** Whole, and to be applied. */
  fresh: Copy[];
  unchanged: Copy[];
}

/** Copies the job's extracts into `folder`. */
export async function collectExtracts(
  inbox: OpenInbox,
  folder: string,
  settings: Settings,
  task: Task,
): Promise<Collected> {
  const { store, log, notify } = task;
  const own: readonly Extract[] = jobs[task.job].extracts;
  const watched = [...own, 'kna1' as const];
  const found = await findExtracts(inbox, watched);
  const missing = own.filter((source) => !found.some((file) => file.source === source));
  if (missing.length === own.length) {
    throw new Setback(`${inbox.place} has no ${anyOf(missing.map(nameOf))} (CSV will do too).`, 'passing');
  }
  for (const source of missing) await log('warning', `${inbox.place} has no ${nameOf(source)}.`);

  const fresh: Copy[] = [];
  const unchanged: Copy[] = [];
  let newCustomers: Found | undefined;
  for (const file of found) {
    beginStep(`Fetching ${file.name}`, notify);
    const copy = await copyExtract(inbox, file, folder);
    const applied = await appliedBy(store.read, copy);
    if (!own.includes(file.source)) {
      if (!applied) newCustomers = file;
      continue;
    }
    if (task.clock().getTime() - file.modified > settings['inbox.staleHours'] * hour) {
      const written = wallClock(new Date(file.modified).toISOString());
      await log('warning', `"${file.name}" is stale: it was written on ${written} UTC. Check that SAP still delivers.`);
    }
    if (!applied || task.options.again) fresh.push(copy);
    else {
      unchanged.push(copy);
      const undone = applied.status === 'undone' ? ', which was undone' : '';
      await log('info', `"${file.name}" is unchanged since import ${applied.id}${undone}.`);
    }
  }
  if (fresh.length === 0) return { fresh, unchanged };
  if (newCustomers) {
    const cause = `"${newCustomers.name}" has not been applied, so the rows of its new customers would be skipped.`;
    throw new Setback(`${cause} Run sold-to first, or all.`, 'passing');
  }

  // Watching needs no clock that agrees with the writer's, as judging by a file's age would.
  const seconds = settings['inbox.settleSeconds'];
  const step = `Watching ${fresh.map(({ name }) => `"${name}"`).join(', ')} for changes for ${seconds} s`;
  beginStep(step, notify);
  await log('info', `${step}.`);
  await pause(seconds * 1000, undefined, { signal: task.signal });
  const now = await findExtracts(inbox, watched);
  const changed = [...now, ...found].find(
    (file) => ![now, found].every((all) => all.some((each) => isDeepStrictEqual(each, file))),
  );
  if (changed) throw stillWritten(changed.name);
  return { fresh, unchanged };
}
