import { PlannerError } from '../../domain/errors.ts';
import type { Route } from '../route.ts';

export type Variables = Record<string, string | undefined>;

export interface Patience {
  /** How many seconds a service may stay silent. */
  timeout: number;
  /** How often a request that is safe to repeat is repeated. */
  retries: number;
}

const longestTimeout = 3600;
const mostRetries = 10;
const longestConnect = 15;
/** Three of the service's heartbeats. */
const shortestSilenceOfWrite = 30;

export function patienceOf({ PLANNER_TIMEOUT: timeout, PLANNER_RETRIES: retries }: Variables): Patience {
  if (timeout && !(/^\d+(\.\d+)?$/.test(timeout) && Number(timeout) > 0 && Number(timeout) <= longestTimeout)) {
    throw new PlannerError('usage', `A time-out is a number of seconds up to ${longestTimeout}, not "${timeout}".`, {
      hint: 'Mend --timeout or PLANNER_TIMEOUT.',
    });
  }
  if (retries && !(/^\d+$/.test(retries) && Number(retries) <= mostRetries))
    throw new PlannerError('usage', `PLANNER_RETRIES is a whole number from 0 to ${mostRetries}, not "${retries}".`);
  return { timeout: Number(timeout || 60), retries: Number(retries || 2) };
}

const inMs = (seconds: number): number => Math.ceil(seconds * 1000);

export function connectTimeoutOf({ timeout }: Patience): number {
  return inMs(Math.min(timeout, longestConnect));
}

/** These limit a silence, never a whole transfer, so a long one that keeps moving is not cut. */
export function timeoutsOf(route: Route, { timeout }: Patience): { headersTimeout: number; bodyTimeout: number } {
  const seconds = timeout * (route.upload ? 30 : route.output === 'file' ? 10 : 1);
  return {
    headersTimeout: inMs(seconds),
    bodyTimeout: inMs(route.effect === 'write' ? Math.max(seconds, shortestSilenceOfWrite) : seconds),
  };
}
