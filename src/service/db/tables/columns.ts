import type { Generated } from 'kysely';
import type { Region } from '../../../domain/master-data/regions.ts';

export interface Versioned {
  id: Generated<number>;
  version: Generated<number>;
}

export interface Address {
  street: string | null;
  postalCode: string | null;
  city: string | null;
  state: string | null;
  countryCode: string;
  /** The country's, repeated so that a list needs no join. */
  region: Region;
}
