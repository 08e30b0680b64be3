import { patienceOf } from '../api/http/patience.ts';
import { isoInUtc } from '../domain/days.ts';
import { createScrubber } from '../domain/secrets.ts';
import type { Env } from '../profiles/home.ts';
import { placeOf, type Target } from '../profiles/target.ts';
import { areaOf, type Check, type Run, type SmokeOptions } from './check.ts';
import { infoOf } from './checks/service.ts';
import { type Link, openLink } from './link.ts';
import { isAskedFor, planOf } from './plan.ts';
import { Probe, type Timing, timedOut } from './probe.ts';
import type { CheckResult, SmokeReport } from './result.ts';
import { attempt, blockedBy, heldToLatency, hindrance, type Verdict, withoutSkip } from './verdict.ts';
import { waitFor } from './wait.ts';

const usualTimeout = '15';
const longestText = 600;

/** No text that it is given holds a secret. */
export interface Onlooker {
  waiting(reason: string): void;
  checking(name: string): void;
  answered(timing: Timing): void;
}

interface Setting {
  target: Target;
  env: Env;
  as?: string;
  onlooker: Onlooker;
}

export async function runSmoke(options: SmokeOptions, { target, env, as, onlooker }: Setting): Promise<SmokeReport> {
  const variables = { ...env, PLANNER_TIMEOUT: env.PLANNER_TIMEOUT || usualTimeout };
  const timeoutMs = patienceOf(variables).timeout * 1000;
  const link = openLink(target, variables, as);
  try {
    await waitFor(link, options, timeoutMs, (reason) => onlooker.waiting(shown(reason, link)));
    return await examine(link, options, timeoutMs, onlooker);
  } finally {
    await link.close();
  }
}

/** Cut only after the secrets are gone, or half of one could stay. */
function shown(text: string, { secrets }: Link): string {
  const clean = createScrubber(secrets)(text);
  return clean.length > longestText ? `${clean.slice(0, longestText).toWellFormed()}…` : clean;
}

async function examine(link: Link, options: SmokeOptions, timeoutMs: number, onlooker: Onlooker): Promise<SmokeReport> {
  const [startedAt, started] = [new Date(), performance.now()];
  const timings: Timing[] = [];
  const warnings: string[] = [];
  const probe = new Probe(timeoutMs, (timing) => {
    timings.push(timing);
    onlooker.answered(timing);
  });
  const known = new Map<unknown, Promise<unknown>>();
  const run: Run = {
    ...{ probe, link, options },
    api: probe.client(link.send, options),
    once<Value>(read: (run: Run) => Promise<Value>) {
      if (!known.has(read)) known.set(read, read(run));
      return known.get(read) as Promise<Value>;
    },
    warn: (text) => warnings.push(text),
  };
  const resultOf = ({ name }: Pick<Check, 'name'>, verdict: Verdict, ms: number): CheckResult => ({
    name,
    area: areaOf({ name }),
    status: verdict.status,
    message: shown(verdict.message, link),
    hint: verdict.hint ? shown(verdict.hint, link) : null,
    warnings: warnings.splice(0).map((text) => shown(text, link)),
    blockedBy: verdict.blockedBy ?? null,
    durationMs: Math.round(ms),
  });

  const verdicts = new Map<Check, Verdict>();
  const checks: CheckResult[] = [];
  let silence: Verdict | undefined;
  let wasChecked = false;
  for (const check of planOf(run)) {
    onlooker.checking(check.name);
    const began = performance.now();
    timings.length = 0;
    const made = hindrance(check, verdicts) ?? silence ?? (await attempt(check, run));
    const verdict = heldToLatency(made, timings, options.maxLatency);
    verdicts.set(check, verdict);
    checks.push(resultOf(check, options.failOnSkip ? withoutSkip(verdict) : verdict, performance.now() - began));
    wasChecked ||= checks.at(-1)?.status === 'failed' || (verdict.status === 'passed' && isAskedFor(check, options));
    if (verdict.hung && probe.role && (await hasFallenSilent(run))) silence = blockedBy(check);
  }
  if (!wasChecked) {
    const message = 'Nothing was checked: every check that was asked for was skipped.';
    checks.push(resultOf({ name: 'service.anything-checked' }, { status: 'failed', message }, 0));
  }

  const info = await run.once(infoOf).catch(() => undefined);
  const told = (text: string | null | undefined): string | null => (text ? shown(text, link) : null);
  const count = (status: CheckResult['status']): number => checks.filter((each) => each.status === status).length;
  return {
    ok: count('failed') === 0,
    target: placeOf(link.target),
    version: told(info?.appVersion),
    buildId: told(info?.appBuildId),
    environment: told(info?.buildEnv),
    startedAt: isoInUtc(startedAt.toISOString()),
    durationMs: Math.round(performance.now() - started),
    passed: count('passed'),
    failed: count('failed'),
    skipped: count('skipped'),
    checks,
  };
}

/** Tells one route that hangs from a service that does, where every further check would wait out its time. */
function hasFallenSilent({ api }: Run): Promise<boolean> {
  return api.auth.myAccount().then(
    () => false,
    (error: { errorCode?: string }) => error.errorCode === timedOut,
  );
}
