import { answerLost, PlannerError } from '../../domain/errors.ts';
import { counted } from '../../domain/text.ts';
import type { Request } from '../client.ts';
import type { Feature } from '../contract.ts';
import { NotConnected, networkCode, networkError } from '../network-errors.ts';
import { EndedEarly } from './answers.ts';
import type { Patience } from './patience.ts';

/** An attempt that failed, with its answer's status and Retry-After if it got so far. */
export interface Failure {
  error: unknown;
  status?: number;
  retryAfter?: string;
  /** The refusal is in the service's own words, not in those of a proxy or another service. */
  isOwn?: boolean;
}

const firstPauseMs = 250;
const passing = /^(ECONNREFUSED|ECONNRESET|EPIPE|EAI_AGAIN|EHOSTUNREACH|ENETUNREACH)$/;

const changesNothing = ({ route, mode }: Request): boolean => route.effect === 'read' || mode === 'dry-run';

/** A time-out is not repeated, so that it means what it says. Nor is a sign-in that arrived: each one counts. */
function isWorthRepeating({ error, status }: Failure, request: Request): boolean {
  if (status === 429) return request.route.effect !== 'session';
  if (error instanceof NotConnected) return passing.test(networkCode(error));
  return changesNothing(request) && ([502, 503, 504].includes(status ?? 0) || passing.test(networkCode(error)));
}

function askedPauseMs({ retryAfter = '' }: Failure): number {
  const ms = /^\d+$/.test(retryAfter) ? Number(retryAfter) * 1000 : Date.parse(retryAfter) - Date.now();
  return Math.max(ms || 0, 0);
}

/** How long to wait before sending it again, after `attempts` of them. Undefined when it must not be. */
export function pauseAfter(
  failure: Failure,
  request: Request,
  attempts: number,
  patience: Patience,
): number | undefined {
  const longest = patience.timeout * 1000;
  const asked = askedPauseMs(failure);
  if (attempts > patience.retries || !isWorthRepeating(failure, request) || asked > longest) return undefined;
  // Spread at random, so that the clients of a service that comes back do not all return at once.
  return Math.max(asked, Math.min(longest, firstPauseMs * 2 ** (attempts - 1) * (0.5 + Math.random())));
}

const orderHistory = '"planner orders history NUMBER"';
const waysToCheck: Partial<Record<Feature, string>> = {
  account: '"planner whoami"',
  imports: '"planner imports list"',
  mail: '"planner mail list"',
  orderActions: orderHistory,
  orderFiles: '"planner orders attachments NUMBER"',
  orders: '"planner orders show NUMBER"',
  planning: orderHistory,
  settings: '"planner settings history"',
  tokens: '"planner tokens list"',
};

/** What the user is told of a request that is not sent again. */
export function finalError(failure: Failure, request: Request, url: string): PlannerError {
  const { error: thrown, status = 0, isOwn } = failure;
  const error = networkError(thrown, url);
  const reworded = (message: string, more: { hint: string; errorCode?: string }): PlannerError =>
    new PlannerError(error.code, message, { ...error.toJSON(), ...more, cause: error.cause });

  const wasCut = thrown instanceof EndedEarly || !(thrown instanceof PlannerError || thrown instanceof NotConnected);
  // Our own service knows what became of a write, and says so.
  const isInDoubt = wasCut || (status >= 500 && !isOwn);
  if (request.route.effect === 'write' && request.mode === 'call' && isInDoubt) {
    const way = waysToCheck[request.feature] ?? 'the "list" or "show" command of that record';
    const hint = `Before you try again, check with ${way}.`;
    return reworded(`${error.message} The change may have been made all the same.`, { hint, errorCode: answerLost });
  }
  const seconds = Math.ceil(askedPauseMs(failure) / 1000);
  return seconds > 0 ? reworded(error.message, { hint: `Try again in ${counted(seconds, 'second')}.` }) : error;
}
