import type { Generated } from 'kysely';
import type { Region } from '../../../domain/master-data/regions.ts';
import type { Basis, MaterialType } from '../../../domain/materials/calculation.ts';
import type { Formulation, Level } from '../../../domain/materials/formulations.ts';
import type { Flag, Json } from '../values.ts';

import type { Versioned } from './columns.ts';

export interface CatalogueTables {
  countries: Versioned & {
    code: string;
    name: string;
    region: Region;
    timezones: Json;
    languages: Json;
    flags: Json;
    salesOrg: string | null;
  };
  crops: { id: Generated<number>; name: string };
  materials: Versioned & {
    number: string;
    name: string;
    materialType: MaterialType;
    formulation: Formulation | null;
    contentSize: string;
    unit: string;
    basis: Basis;
    enabled: Flag;
  };
  /** The items that a use rate picks from. */
  rates: Versioned & { formulation: Formulation; name: string; gramsPerM3: string; basis: Basis };
  cropCountries: Versioned & { cropId: number; countryCode: string };
  useRates: { cropCountryId: number; rateId: number; level: Level | null };
}
