import { PlannerError } from '../errors.ts';
import { type Region, regionName } from '../master-data/regions.ts';
import { can } from './rights.ts';
import type { Role } from './roles.ts';

/** Who is asking. */
export interface Caller {
  id: number;
  username: string;
  role: Role;
  region: Region;
  providerIds: number[];
  countryCodes: string[];
}

/** The records that a caller can reach. Anything else is "not found" to them. */
export type Scope =
  | { kind: 'company' }
  | { kind: 'region'; region: Region }
  | { kind: 'countries'; countryCodes: string[] }
  | { kind: 'providers'; providerIds: number[] }
  | { kind: 'assignee'; userId: number; providerIds: number[] };

/** For work that is done for the whole company whoever starts it, such as an SAP import. */
export const wholeCompany: Scope = { kind: 'company' };

export function scopeOf({ id, role, region, providerIds, countryCodes }: Caller): Scope {
  if (can(role, 'menu.region')) return wholeCompany;
  if (role === 'coordinator') return { kind: 'region', region };
  if (role === 'accountManager') return { kind: 'countries', countryCodes };
  if (role === 'applicator') return { kind: 'assignee', userId: id, providerIds };
  return { kind: 'providers', providerIds };
}

/**
 * The region that a list starts from. A role with no region selector sees all that it can reach, since it could
 * not switch to the rest.
 */
export function startingRegion({ role, region }: Pick<Caller, 'role' | 'region'>): Region | 'all' {
  return can(role, 'menu.region') || role === 'coordinator' ? region : 'all';
}

/** The region of a list of records with a reach. Another than a caller's only one is refused, lest it pass for empty. */
export function listedRegion(caller: Caller, asked: Region | 'all' | null | undefined): Region | 'all' {
  const region = asked ?? startingRegion(caller);
  const scope = scopeOf(caller);
  if (region === 'all' || scope.kind !== 'region' || region === scope.region) return region;
  const cause = `The role ${caller.role} reaches only its own region, ${regionName(scope.region)}`;
  throw new PlannerError('forbidden', `${cause}, and not ${regionName(region)}.`, {
    hint: 'Leave the region out, or ask an admin.',
  });
}
