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
}

export const importKinds = {
  providers: { sources: { plants }, noun: ['provider', 'providers'], subject: 'providers' },
  countries: { sources: { salesOrgs }, noun: ['country', 'countries'], subject: 'countries' },
  customers: { sources: customerSources, noun: ['customer', 'customers'], subject: 'customers & rooms' },
  rooms: { sources: { roomList }, noun: ['room', 'rooms'], subject: 'customers & rooms' },
} satisfies Record<string, Described>;

export type ImportKind = keyof typeof importKinds;
export type SourcesOf<Kind extends ImportKind> = (typeof importKinds)[Kind]['sources'];

export function sourcesOf(kind: ImportKind): Sources {
  return importKinds[kind].sources;
}
