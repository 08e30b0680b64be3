import type { Check, Run, SmokeOptions } from './check.ts';
import type { Link } from './link.ts';
import { planOf } from './plan.ts';
import { Probe, type Timing, timedOut } from './probe.ts';
import { inTurns } from './turns.ts';
import { attempt, blockedBy, heldToLatency, hindrance, type Verdict } from './verdict.ts';

const readsAtOnce = 4;

export interface Onlooker {
  checking(name: string): void;
  answered(timing: Timing): void;
}

export interface Outcome extends Verdict {
  name: Check['name'];
  warnings: string[];
  ms: number;
}

/** Makes the checks that were asked for, and answers how each went, in the order of the plan. */
export async function examine(
  link: Link,
  options: SmokeOptions,
  timeoutMs: number,
  onlooker: Onlooker,
): Promise<{ outcomes: Outcome[]; shared: Run }> {
  const timings: Timing[] = [];
  const probe = new Probe(timeoutMs, (timing) => {
    timings.push(timing);
    onlooker.answered(timing);
  });
  const known = new Map<unknown, Promise<unknown>>();
  const shared: Run = {
    ...{ probe, link, options },
    api: probe.client(link.send, options),
    once<Value>(read: (run: Run) => Promise<Value>) {
      if (!known.has(read)) known.set(read, read(shared));
      return known.get(read) as Promise<Value>;
    },
  };

  const outcomes = new Map<Check, Outcome>();
  const outcomesOf = (checks: Check[]): Outcome[] => checks.flatMap((check) => outcomes.get(check) ?? []);
  let silence: Verdict | undefined;
  async function make(check: Check): Promise<void> {
    const hindered = hindrance(outcomesOf(check.needs)) ?? silence;
    if (!hindered) onlooker.checking(check.name);
    const [began, timedBefore] = [performance.now(), timings.length];
    const warnings: string[] = [];
    const run = { ...shared, warn: (text: string) => warnings.push(text) };
    const made = hindered ?? (await attempt(check, run));
    const verdict = heldToLatency(made, timings.slice(timedBefore), options.maxLatency);
    const ms = performance.now() - began;
    if (verdict.hung && probe.role && (await hasFallenSilent(shared))) silence ??= blockedBy(check);
    outcomes.set(check, { ...verdict, name: check.name, warnings, ms });
  }

  // A request that is held to a time must not queue behind another of the same run.
  const most = options.maxLatency === undefined ? readsAtOnce : 1;
  const plan = planOf(shared);
  await inTurns(plan, most, make);
  return { outcomes: outcomesOf(plan), shared };
}

/** Tells one route that hangs from a service that does, where every further check would wait out its time. */
function hasFallenSilent({ api }: Run): Promise<boolean> {
  return api.auth.myAccount().then(
    () => false,
    (error: { errorCode?: string }) => error.errorCode === timedOut,
  );
}
