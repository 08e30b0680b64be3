import { patienceOf } from '../api/http/patience.ts';
import { isoInUtc } from '../domain/days.ts';
import { createScrubber } from '../domain/secrets.ts';
import type { Env } from '../profiles/home.ts';
import { placeOf, type Target } from '../profiles/target.ts';
import { areaOf, type SmokeOptions } from './check.ts';
import { infoOf } from './checks/service.ts';
import { examine, type Onlooker, type Outcome } from './examine.ts';
import { openLink } from './link.ts';
import { isAskedFor } from './plan.ts';
import type { CheckResult, SmokeReport } from './result.ts';
import { waitFor } from './wait.ts';

const usualTimeout = '15';
const longestText = 600;

interface Setting {
  target: Target;
  env: Env;
  as?: string;
  onlooker: Onlooker & { waiting(reason: string): void };
}

/** No text that it answers, or tells the onlooker, holds a secret. */
export async function runSmoke(options: SmokeOptions, { target, env, as, onlooker }: Setting): Promise<SmokeReport> {
  const variables = { ...env, PLANNER_TIMEOUT: env.PLANNER_TIMEOUT || usualTimeout };
  const timeoutMs = patienceOf(variables).timeout * 1000;
  const link = openLink(target, variables, as);

  /** Cut only after the secrets are gone, or half of one could stay. */
  function shown(text: string): string {
    const clean = createScrubber(link.secrets)(text);
    return clean.length > longestText ? `${clean.slice(0, longestText).toWellFormed()}…` : clean;
  }
  const told = (text: string | null | undefined): string | null => (text ? shown(text) : null);

  try {
    await waitFor(link, options, timeoutMs, (reason) => onlooker.waiting(shown(reason)));
    const [startedAt, started] = [new Date(), performance.now()];
    const { outcomes, shared } = await examine(link, options, timeoutMs, onlooker);
    const info = await shared.once(infoOf).catch(() => undefined);
    const checks = judged(outcomes, options).map(
      ({ name, status, message, hint, warnings, blockedBy = null, ms }): CheckResult => ({
        name,
        area: areaOf({ name }),
        status,
        message: shown(message),
        hint: told(hint),
        warnings: warnings.map(shown),
        blockedBy,
        durationMs: Math.round(ms),
      }),
    );
    const count = (status: CheckResult['status']): number => checks.filter((each) => each.status === status).length;
    return {
      ok: count('failed') === 0,
      target: placeOf(target),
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
  } finally {
    await link.close();
  }
}

/** The two ways in which skips fail a run. Signing in for an area does not count as checking it. */
function judged(outcomes: Outcome[], options: SmokeOptions): Outcome[] {
  const strict = outcomes.map((each): Outcome => {
    if (!options.failOnSkip || each.status !== 'skipped' || each.blockedBy) return each;
    return { ...each, status: 'failed', message: `Skipped, which --fail-on-skip forbids. ${each.message}` };
  });
  if (strict.some((each) => each.status === 'failed' || (each.status === 'passed' && isAskedFor(each, options))))
    return strict;
  const message = 'Nothing was checked: every check that was asked for was skipped.';
  return [...strict, { name: 'service.anything-checked', status: 'failed', message, warnings: [], ms: 0 }];
}
