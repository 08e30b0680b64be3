import type { Generated } from 'kysely';
import type { Role } from '../../../domain/access/roles.ts';
import type { Region } from '../../../domain/master-data/regions.ts';
import type { Flag, Instant, Json } from '../values.ts';

import type { Versioned } from './columns.ts';

export interface UserTables {
  users: Versioned & {
    username: string;
    firstname: string;
    lastname: string;
    nameKey: string;
    lastnameKey: string;
    role: Role;
    region: Region;
    licenseNumber: string | null;
    enabled: Flag;
    /** Null when nobody has set one: the user cannot sign in. */
    passwordHash: string | null;
    passwordSetAt: Instant | null;
    /** Their hashes, newest first. */
    formerPasswords: Json | null;
    /** In a row. */
    wrongPasswords: Generated<number>;
    blocked: Generated<Flag>;
  };
  userProviders: { userId: number; providerId: number };
  userCountries: { userId: number; countryCode: string };
  tokens: {
    id: Generated<number>;
    hash: string;
    userId: number;
    /** Null for a session. */
    name: string | null;
    readOnly: Flag;
    /** The token that made this one, and whose end ends it. */
    parentId: number | null;
    createdAt: Instant;
    expiresAt: Instant;
  };
  resetCodes: { hash: string; userId: number; expiresAt: Instant };
  tallies: { key: string; count: number; endsAt: Instant };
}
