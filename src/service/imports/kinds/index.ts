import type { ImportKind } from '../../../domain/imports/kinds.ts';
import type { Importer } from '../importer.ts';

/** Each is loaded only when its kind is imported, or undone. */
export const loadImporter: Record<ImportKind, () => Promise<Importer<ImportKind, object>>> = {
  providers: async () => (await import('./providers.ts')).providers,
  countries: async () => (await import('./countries.ts')).countries,
  customers: async () => (await import('./customers.ts')).customers,
  rooms: async () => (await import('./rooms.ts')).rooms,
  contacts: async () => (await import('./contacts.ts')).contacts,
  'account-managers': async () => (await import('./account-managers.ts')).accountManagers,
  users: async () => (await import('./users.ts')).users,
  catalogue: async () => (await import('./catalogue/index.ts')).catalogue,
  orders: async () => (await import('./orders/index.ts')).orders,
};
