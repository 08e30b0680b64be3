import type { Right } from '../access/rights.ts';
import { salesOrgs } from './countries.ts';
import { customerSources } from './customers/sources.ts';
import { plants } from './providers.ts';
import { roomList } from './rooms.ts';
import type { Sources } from './source.ts';

interface Described {
  sources: Sources;
  noun: [one: string, many: string];
  /** What the spec's message of failure calls it. */
  subject: string;
  /** Who may run it, undo it, and read the lines of its reports. */
  right: Right;
}

export const importKinds = {
  providers: { sources: { plants }, noun: ['provider', 'providers'], subject: 'providers', right: 'admin' },
  countries: { sources: { salesOrgs }, noun: ['country', 'countries'], subject: 'countries', right: 'admin' },
  customers: {
    sources: customerSources,
    noun: ['customer', 'customers'],
    subject: 'customers & rooms',
    right: 'import.customers',
  },
  rooms: { sources: { roomList }, noun: ['room', 'rooms'], subject: 'customers & rooms', right: 'import.customers' },
} satisfies Record<string, Described>;

export type ImportKind = keyof typeof importKinds;
export type SourcesOf<Kind extends ImportKind> = (typeof importKinds)[Kind]['sources'];

export const kindNames = Object.keys(importKinds) as ImportKind[];

export function describedKind(kind: ImportKind): Described {
  return importKinds[kind];
}

export function sourcesOf(kind: ImportKind): Sources {
  return importKinds[kind].sources;
}
