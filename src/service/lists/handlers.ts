import { appVersion } from '../../build-info.ts';
import { countryFlags } from '../../domain/master-data/countries.ts';
import { languageCodes, languages } from '../../domain/master-data/languages.ts';
import { regions } from '../../domain/master-data/regions.ts';
import { formulations } from '../../domain/materials/formulations.ts';
import { additionalInformations, specialProcesses } from '../../domain/orders/lists.ts';
import { statusCodes, statusName } from '../../domain/orders/status.ts';
import { orderTypes, typesOfCountry } from '../../domain/orders/types.ts';
import type { Handlers } from '../handlers.ts';

const named = (ids: Record<string, number>): { id: number; name: string }[] =>
  Object.entries(ids).map(([name, id]) => ({ id, name }));

export const handlers: Handlers<'lists'> = {
  regions: async () => named(regions),
  statuses: async () => statusCodes.map((id) => ({ id, name: statusName(id) })),
  formulations: async () => named(formulations),
  specialProcesses: async () => [...specialProcesses],
  additionalInformations: async () => [...additionalInformations],
  version: async () => ({ version: appVersion }),
  orderTypes: async ({ region }) => (region ? typesOfCountry({ region, flags: [...countryFlags] }) : [...orderTypes]),
  languages: async () => languageCodes.map((code) => ({ code, name: languages[code].name })),

  async seasons(_, { db }) {
    // A season's id is its name, so this is the order of the paged list too.
    const seasons = await db.selectFrom('seasons').select('name').orderBy('nameKey', 'desc').execute();
    return seasons.map(({ name }) => name);
  },
};
