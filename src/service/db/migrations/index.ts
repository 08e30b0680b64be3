import type { Migration } from '../migration.ts';

/** In order. A database's format version is the number of these that it has been through. */
export const migrations: (() => Promise<{ migrate: Migration }>)[] = [() => import('./001/index.ts')];
