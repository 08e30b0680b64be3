import { readFileSync } from 'node:fs';
import { PlannerError, systemCode } from '../domain/errors.ts';
import { didYouMean } from '../domain/text.ts';
import type { Home } from './home.ts';

const configFormat = 1;

export type Profile =
  /** `file` is relative to the data folder, so that a home can be moved. */
  | { kind: 'sqlite'; file: string }
  /** Its URL may hold a password, so it is kept with the credentials. */
  | { kind: 'postgres' }
  | { kind: 'service'; url: string; readOnly?: boolean; allowHttp?: boolean };

export interface Config {
  current?: string;
  profiles: Record<string, Profile>;
}

/** By profile. A token is kept with the URL that issued it, and is sent to no other. */
export interface Credentials {
  profiles: Record<string, { url: string; token?: string; username?: string }>;
}

export const readConfig = (home: Home): Config => readStored(home.configFile);
export const readCredentials = (home: Home): Credentials => readStored(home.credentialsFile);

/** Reading never writes, so any number of commands can run at once, and a read-only home works. */
function readStored<Stored extends { profiles: object }>(path: string): Stored {
  let stored: Stored & { formatVersion?: unknown };
  try {
    stored = JSON.parse(readFileSync(path, 'utf8').replace(/^\ufeff/, ''));
  } catch (error) {
    if (!['ENOENT', 'ENOTDIR'].includes(systemCode(error) ?? '')) throw unreadable(path, systemCode(error));
    stored = { formatVersion: configFormat, profiles: {} } as typeof stored;
  }
  const isObject = (value: unknown): boolean => typeof value === 'object' && value !== null;
  if (typeof stored?.formatVersion !== 'number') throw unreadable(path);
  if (stored.formatVersion > configFormat) {
    throw new PlannerError(
      'failed',
      `${path} has format ${stored.formatVersion}, and this planner reads up to ${configFormat}.`,
      {
        hint: 'Upgrade planner. The file was left as it is.',
      },
    );
  }
  if (!isObject(stored.profiles) || !Object.values(stored.profiles).every(isObject)) throw unreadable(path);
  // No prototype, so that a profile named "constructor" is a name like any other.
  return { ...stored, profiles: Object.assign(Object.create(null), stored.profiles) };
}

function unreadable(path: string, cause = "it is not planner's JSON"): PlannerError {
  return new PlannerError('failed', `Cannot read ${path}: ${cause}.`, {
    hint: 'Mend the file, or move it away to start afresh. No workspace is lost by that.',
  });
}

export function profileNamed({ profiles }: Config, name: string, code: 'usage' | 'not_found' = 'usage'): Profile {
  const profile = profiles[name];
  if (profile) return profile;
  throw new PlannerError(code, `There is no profile "${name}".${didYouMean(name, Object.keys(profiles))}`, {
    hint: 'See "planner profiles list". "planner init", "planner demo" and "planner login --url URL" each make one.',
  });
}

/** A name becomes part of a file's name. */
export function checkProfileName(name: string): string {
  if (/^[A-Za-z0-9][\w.-]{0,63}$/.test(name)) return name;
  throw new PlannerError('usage', `"${name}" cannot be the name of a profile.`, {
    hint: 'Use up to 64 letters, digits, dots, dashes and underscores, and start with a letter or a digit.',
  });
}
