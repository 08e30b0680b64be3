import type { Language } from '../../../domain/master-data/languages.ts';
import type { Region } from '../../../domain/master-data/regions.ts';
import type { Basis, MaterialType } from '../../../domain/materials/calculation.ts';
import type { Formulation, Level } from '../../../domain/materials/formulations.ts';
import type { Flag, Json } from '../values.ts';

import type { Versioned } from './columns.ts';

export interface CatalogueTables {
  countries: Versioned & {
    code: string;
    name: string;
    nameKey: string;
    region: Region;
    timezones: Json;
    languages: Json;
    flags: Json;
    salesOrg: string | null;
  };
  crops: Versioned & { name: string; nameKey: string };
  materials: Versioned & {
    number: string;
    name: string;
    nameKey: string;
    /** The stable name by which a calculator finds it. */
    key: string | null;
    materialType: MaterialType;
    formulation: Formulation | null;
    contentSize: string;
    unit: string;
    basis: Basis;
    enabled: Flag;
  };
  /** The items that a use rate picks from. */
  rates: Versioned & { formulation: Formulation; name: string; nameKey: string; gramsPerM3: string; basis: Basis };
  cropCountries: Versioned & { cropId: number; countryCode: string };
  useRates: { cropCountryId: number; rateId: number; level: Level | null };
  varieties: Versioned & {
    cropId: number;
    countryCode: string;
    name: string;
    nameKey: string;
    code: string | null;
    harvista: Flag;
  };
  varietyGroups: Versioned & {
    countryCode: string;
    name: string;
    nameKey: string;
    oz: string;
    ozBasis: Basis;
    ml: string;
    mlBasis: Basis;
  };
  groupedVarieties: { varietyId: number; groupId: number };
  commentTemplates: Versioned & { countryCode: string; language: Language; comments: Json };
  recommendations: Versioned & { providerId: number; cropId: number; message: string };
}
