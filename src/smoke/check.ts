import { isDeepStrictEqual } from 'node:util';
import type { Api } from '../api/client.ts';
import { PlannerError } from '../domain/errors.ts';
import type { Link } from './link.ts';
import type { Probe } from './probe.ts';

export const areas = [
  'service',
  'auth',
  'orders',
  'search',
  'planning',
  'customers',
  'catalogue',
  'doses',
  'exports',
  'documents',
  'imports',
  'archives',
  'admin',
  'jobs',
  'write',
] as const;
export type Area = (typeof areas)[number];

export interface SmokeOptions {
  write?: boolean;
  allowProduction?: boolean;
  dryRun?: boolean;
  /** Seconds. */
  wait?: number;
  expectVersion?: string;
  expectEnv?: string;
  only?: Area[];
  /** Milliseconds. */
  maxLatency?: number;
  failOnSkip?: boolean;
}

export interface Run {
  /** Every answer is timed, and held to the contract. A call that the role may not make skips the check. */
  api: Api;
  probe: Probe;
  link: Link;
  options: SmokeOptions;
  /** What several checks share: `read` runs only for the first that asks. */
  once<Value>(read: (run: Run) => Promise<Value>): Promise<Value>;
}

export interface CheckRun extends Run {
  warn(text: string): void;
}

export interface Check {
  name: `${Area}.${string}`;
  /** They come before it, whatever was asked for, and it is made only if they held. */
  needs: Check[];
  /** Where it has no meaning, as TLS has none in an embedded workspace, it is left out rather than skipped. */
  applies?(run: Run): boolean;
  /** It ends what another check began, so it is made whenever that one held. */
  undoes?: true;
  /** Answers what it saw. It fails by throwing. */
  make(run: CheckRun): Promise<string>;
}

export const areaOf = ({ name }: Pick<Check, 'name'>): Area => name.split('.')[0] as Area;

/** Thrown with the reason why a check cannot be made here. */
export class Skip extends Error {}

export function insist(holds: unknown, otherwise: string, hint?: string): asserts holds {
  if (!holds) throw new PlannerError('failed', otherwise, { hint });
}

export function requireSame(what: string, found: unknown[], due: unknown[]): void {
  insist(isDeepStrictEqual(found, due), `${what} gives ${found.join(', ') || 'nothing'}, not ${due.join(', ')}.`);
}
