import { relative, resolve } from 'node:path';
import { isPostgresUrl } from '../domain/database-location.ts';
import { PlannerError } from '../domain/errors.ts';
import { type Config, type Credentials, checkProfileName, readConfig } from './config.ts';
import type { Env, Home } from './home.ts';
import {
  type Choice,
  describeTarget,
  type EmbeddedTarget,
  placeOf,
  resolveTarget,
  targetOf,
  urlOfEnvironment,
} from './target.ts';

function databaseUrl({ PLANNER_DATABASE_URL: url }: Env): string | undefined {
  if (url === undefined || isPostgresUrl(url)) return url;
  throw new PlannerError('usage', 'PLANNER_DATABASE_URL is set, but is not a PostgreSQL URL.', {
    hint: 'Write it like postgres://user:password@host:5432/planner, or unset it to use SQLite.',
  });
}

/** These commands do not use PLANNER_URL, but a wrong one is wrong usage for every command alike. */
function checkVariables(env: Env): void {
  urlOfEnvironment(env, { allowHttp: true });
}

/** The database of a command that opens one directly, such as `serve`. */
export function ownDatabase(home: Home, choice: Choice, env: Env): EmbeddedTarget {
  checkVariables(env);
  const url = choice.profile ? undefined : databaseUrl(env);
  const target = url
    ? ({ kind: 'embedded', location: url } as const)
    : resolveTarget(home, choice, { ...env, PLANNER_URL: undefined });
  if (target.kind === 'embedded') return target;
  throw new PlannerError('usage', `This command opens a database, and ${describeTarget(target)} is a service.`, {
    hint: 'Name an embedded workspace with --profile, or set PLANNER_DATABASE_URL.',
  });
}

export type NewWorkspace = Required<EmbeddedTarget>;

/** Where a new workspace goes. A profile that points somewhere else is never pointed here behind its owner's back. */
export function placeForWorkspace(home: Home, choice: Choice, env: Env, usualName: string): NewWorkspace {
  checkVariables(env);
  const profile = checkProfileName(choice.profile ?? (env.PLANNER_PROFILE || usualName));
  const stored = readConfig(home).profiles[profile];
  const existing = stored && targetOf(home, profile, stored, { allowHttp: true });
  const location =
    databaseUrl(env) ??
    (existing?.kind === 'embedded' ? existing.location : resolve(home.dataFolder, `${profile}.sqlite`));
  if (!existing || (existing.kind === 'embedded' && existing.location === location)) {
    return { kind: 'embedded', profile, location };
  }
  throw new PlannerError('invalid', `The profile "${profile}" already stands for ${placeOf(existing)}.`, {
    hint: 'Choose another name with --profile.',
  });
}

export function addWorkspace(
  home: Home,
  { profile, location }: NewWorkspace,
  config: Config,
  credentials: Credentials,
): void {
  if (isPostgresUrl(location)) {
    config.profiles[profile] = { kind: 'postgres' };
    credentials.profiles[profile] = { url: location };
  } else {
    const inside = relative(home.dataFolder, location);
    config.profiles[profile] = { kind: 'sqlite', file: inside.startsWith('..') ? location : inside };
  }
}
