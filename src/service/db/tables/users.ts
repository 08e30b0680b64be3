import type { Generated } from 'kysely';
import type { Role } from '../../../domain/access/roles.ts';
import type { Region } from '../../../domain/master-data/regions.ts';
import type { Flag, Instant } from '../values.ts';

import type { Versioned } from './columns.ts';

export interface UserTables {
  users: Versioned & {
    username: string;
    firstname: string;
    lastname: string;
    nameKey: string;
    role: Role;
    region: Region;
    licenseNumber: string | null;
    enabled: Flag;
    /** Null when nobody has set one: the user cannot sign in. */
    passwordHash: string | null;
    passwordSetAt: Instant | null;
  };
  userProviders: { userId: number; providerId: number };
  userCountries: { userId: number; countryCode: string };
  tokens: { id: Generated<number>; hash: string; userId: number; createdAt: Instant; expiresAt: Instant };
}
