import { asPlannerError } from '../domain/errors.ts';
import { type Check, type CheckRun, Skip } from './check.ts';
import { type Timing, timedOut } from './probe.ts';
import type { CheckResult } from './result.ts';

export interface Verdict extends Pick<CheckResult, 'status' | 'message'> {
  hint?: string;
  blockedBy?: string;
  /** Those that need it can be made, though it may have been too slow. */
  held?: true;
  hung?: boolean;
}

export async function attempt(check: Check, run: CheckRun): Promise<Verdict> {
  try {
    return { status: 'passed', message: await check.make(run), held: true };
  } catch (thrown) {
    if (thrown instanceof Skip) return { status: 'skipped', message: thrown.message };
    const { message, hint, errorCode } = asPlannerError(thrown);
    return { status: 'failed', message, hint, hung: errorCode === timedOut };
  }
}

export function blockedBy({ name }: Pick<Check, 'name'>): Verdict {
  return { status: 'skipped', message: `Not made, since ${name} failed.`, blockedBy: name };
}

/** What becomes of a check when one that it needs did not hold. */
export function hindrance(needs: (Verdict & Pick<Check, 'name'>)[]): Verdict | undefined {
  const need = needs.find(({ held }) => !held);
  if (need?.status === 'failed') return blockedBy(need);
  return need && { status: 'skipped', message: need.message, blockedBy: need.blockedBy };
}

export function heldToLatency(verdict: Verdict, timings: Timing[], most = Infinity): Verdict {
  const [slowest] = timings.toSorted((a, b) => b.ms - a.ms);
  if (verdict.status === 'failed' || !slowest || slowest.ms <= most) return verdict;
  const message = `${slowest.request}: It took ${Math.ceil(slowest.ms)} ms, and --max-latency allows ${most}.`;
  return { ...verdict, status: 'failed', message };
}
