import type { FieldError } from '../errors.ts';
import * as field from '../field-kinds.ts';
import type { Field, ValuesOf } from '../fields.ts';
import { flagsOfRegion } from '../orders/types.ts';
import { type Country, type CountryFlag, countryFlags } from './countries.ts';
import { languageField } from './languages.ts';
import { regionName } from './regions.ts';
import { sapKey } from './sap-key.ts';

export const languageSlots = ['language1', 'language2', 'language3'] as const;
/** What the spec puts in an empty slot. */
export const noLanguage = 'N/A';

const flagLabels: Record<CountryFlag, string> = {
  smartfresh: 'SmartFresh',
  harvista: 'Harvista',
  harvistaSelfApplication: 'Harvista self-application',
  actimist: 'ActiMist',
  dpa: 'DPA',
  ecoFog: 'EcoFog',
  xedathane: 'Xedathane',
  fungicides: 'Fungicides',
  strella: 'Strella',
  freshstart: 'FreshStart',
};

export function byCountryFlag<Value>(make: (flag: CountryFlag) => Value): Record<CountryFlag, Value> {
  return Object.fromEntries(countryFlags.map((flag) => [flag, make(flag)])) as Record<CountryFlag, Value>;
}

export const countryFields = {
  language1: languageField({ label: 'First language', help: 'the default of new orders' }),
  language2: languageField({ label: 'Second language' }),
  language3: languageField({ label: 'Third language' }),
  salesOrg: sapKey({ label: 'Sales org' }),
  ...byCountryFlag((flag): Field<boolean, 'boolean', false> => field.boolean({ label: `Offer ${flagLabels[flag]}` })),
};

/** A country's languages and switches after an edit. An emptied language slot is closed up. */
export function editCountry(
  before: Country,
  values: ValuesOf<typeof countryFields>,
): Pick<Country, 'languages' | 'flags'> & { errors: FieldError[] } {
  const slots = languageSlots.map((slot, index) => (slot in values ? values[slot] : before.languages[index]));
  const repeated = languageSlots.filter(
    (slot, index) => values[slot] && slots.some((language, other) => other !== index && language === values[slot]),
  );
  const unoffered = countryFlags.filter(
    (flag) => values[flag] && !before.flags.includes(flag) && !flagsOfRegion(before.region).includes(flag),
  );
  return {
    languages: slots.flatMap((language) => language ?? []),
    flags: countryFlags.filter((flag) => (flag in values ? values[flag] : before.flags.includes(flag))),
    errors: [
      ...repeated.map((slot) => ({ field: slot, message: 'Is already selected' })),
      ...unoffered.map((flag) => ({
        field: flag,
        message: `The region ${regionName(before.region)} does not offer ${flagLabels[flag]} orders.`,
      })),
    ],
  };
}
