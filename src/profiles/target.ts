import { resolve } from 'node:path';
import { isPostgresUrl } from '../domain/database-location.ts';
import { PlannerError } from '../domain/errors.ts';
import { type Profile, profileNamed, readConfig, readCredentials } from './config.ts';
import type { Env, Home } from './home.ts';
import { serviceUrl } from './service-url.ts';

export interface EmbeddedTarget {
  kind: 'embedded';
  profile?: string;
  /** The path of a SQLite file, or a PostgreSQL URL. */
  location: string;
}

export interface ServiceTarget {
  kind: 'service';
  profile?: string;
  url: string;
  readOnly: boolean;
  token?: string;
  /** From the environment, to sign in with when there is no token. */
  login?: { username?: string; password?: string };
}

/** The environment that a command works on, with what it needs to get in. */
export type Target = EmbeddedTarget | ServiceTarget;

export interface Choice {
  profile?: string;
  allowHttp?: boolean;
}

/** A flag beats a variable, and a variable beats the config. */
export function resolveTarget(home: Home, choice: Choice, env: Env): Target {
  const url = urlOfEnvironment(env, choice);
  if (url && !choice.profile) return withEnvironment(targetAt(home, url), env);

  const config = readConfig(home);
  const name = choice.profile ?? (env.PLANNER_PROFILE || config.current);
  if (!name) throw noTarget(Object.keys(config.profiles));
  const target = targetOf(home, name, profileNamed(config, name), choice);
  return target.kind === 'service' && target.url === url ? withEnvironment(target, env) : target;
}

export function urlOfEnvironment(
  { PLANNER_URL: url, PLANNER_PROFILE: profile }: Env,
  choice: Choice,
): string | undefined {
  if (url === undefined) return undefined;
  // Falling back to the current profile would let a pipeline with a missing variable pass against the wrong place.
  if (url.trim() === '')
    throw new PlannerError('usage', 'PLANNER_URL is set, but empty.', { hint: 'Give it a URL, or unset it.' });
  if (profile)
    throw new PlannerError('usage', 'PLANNER_URL and PLANNER_PROFILE are both set.', { hint: 'Unset one of them.' });
  return serviceUrl(url, { allowHttp: choice.allowHttp || choice.profile !== undefined });
}

export function targetOf(home: Home, name: string, profile: Profile, { allowHttp }: Choice = {}): Target {
  if (profile.kind === 'sqlite')
    return { kind: 'embedded', profile: name, location: resolve(home.dataFolder, profile.file) };
  const stored = readCredentials(home).profiles[name];
  if (profile.kind === 'postgres') {
    if (stored) return { kind: 'embedded', profile: name, location: stored.url };
    throw new PlannerError(
      'usage',
      `The database URL of the profile "${name}" is missing from ${home.credentialsFile}.`,
      {
        hint: `Put the file back, or run "planner profiles remove ${name}".`,
      },
    );
  }
  const url = serviceUrl(profile.url, { allowHttp: allowHttp || profile.allowHttp });
  const token = stored?.url === url ? stored.token : undefined;
  return { kind: 'service', profile: name, url, readOnly: profile.readOnly ?? false, token };
}

/** A bare URL borrows the token of a profile that signed in there, and with it that profile's guard. */
function targetAt(home: Home, url: string): ServiceTarget {
  return { kind: 'service', url, readOnly: false, ...storedFor(home, url) };
}

function storedFor(home: Home, url: string): Partial<ServiceTarget> {
  try {
    const [name, stored] = Object.entries(readCredentials(home).profiles).find(([, each]) => each.url === url) ?? [];
    const profile = name ? readConfig(home).profiles[name] : undefined;
    return profile?.kind === 'service'
      ? { profile: name, token: stored?.token, readOnly: profile.readOnly ?? false }
      : {};
  } catch {
    // A job that has only its variables must not depend on a home.
    return {};
  }
}

export function withEnvironment(target: ServiceTarget, env: Env): ServiceTarget {
  const { PLANNER_TOKEN: token, PLANNER_USERNAME: username, PLANNER_PASSWORD: password } = env;
  if (token) return { ...target, token: token.trim() };
  return username || password ? { ...target, token: undefined, login: { username, password } } : target;
}

function noTarget(profiles: string[]): PlannerError {
  if (profiles.length > 0) {
    return new PlannerError('usage', 'No profile is current.', {
      hint: `Choose one with "planner profiles use NAME": ${profiles.join(', ')}.`,
    });
  }
  return new PlannerError('usage', 'There is no workspace yet.', {
    hint: 'Try a fictional company with "planner demo", start your own with "planner init", or join a team with "planner login --url URL". A CI job sets PLANNER_URL.',
  });
}

/** A location without its password, fit to be shown. */
export function placeOf(target: Target): string {
  if (target.kind === 'service') return target.url;
  if (!isPostgresUrl(target.location)) return target.location;
  const url = URL.canParse(target.location) ? new URL(target.location) : undefined;
  return `postgres://${url?.host ?? ''}${url?.pathname ?? ''}`;
}

export function describeTarget(target: Target): string {
  return target.profile ? `profile "${target.profile}" (${placeOf(target)})` : placeOf(target);
}
