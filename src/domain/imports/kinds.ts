import { can, type Right } from '../access/rights.ts';
import type { Role } from '../access/roles.ts';
import { managerList } from './account-managers.ts';
import { catalogueList } from './catalogue/source.ts';
import { contactList } from './contacts.ts';
import { salesOrgs } from './countries.ts';
import { customerSources } from './customers/sources.ts';
import { orderSheet } from './orders/sheet.ts';
import { plants } from './providers.ts';
import { roomList } from './rooms.ts';
import type { Sources } from './source.ts';
import { userList } from './users.ts';

interface Described {
  sources: Sources;
  noun: [one: string, many: string];
  /** What the spec's message of failure calls it. */
  subject: string;
  /** Who may run it, undo it, and read the lines of its reports. */
  right: Right;
  /** It runs within the reach of its user, so only they and the admins read its lines or undo it. */
  isPersonal?: true;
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
  contacts: { sources: { contactList }, noun: ['contact', 'contacts'], subject: 'contacts', right: 'admin' },
  'account-managers': {
    sources: { managerList },
    noun: ['account manager', 'account managers'],
    subject: 'account manager',
    right: 'menu.account.manager',
  },
  users: { sources: { userList }, noun: ['user', 'users'], subject: 'users', right: 'users.create' },
  catalogue: {
    sources: { catalogueList },
    noun: ['catalogue record', 'catalogue records'],
    subject: 'the catalogue',
    right: 'countries.use_rates.createAndDelete',
  },
  orders: {
    sources: { orderSheet },
    noun: ['order', 'orders'],
    subject: 'orders',
    right: 'import.orders',
    isPersonal: true,
  },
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

export const takesMany = (kind: ImportKind): boolean => Object.keys(sourcesOf(kind)).length > 1;

/** An import of a personal kind is closed to all but its author and the admins. */
export function isAnothersImport(kind: ImportKind, author: string, user: { username: string; role: Role }): boolean {
  return describedKind(kind).isPersonal === true && author !== user.username && !can(user.role, 'admin');
}
