import type { CountryItem } from '../../api/routes/countries.ts';
import type { CropRates } from '../../api/routes/rates.ts';
import { countryFlags } from '../../domain/master-data/countries.ts';
import { languageSlots } from '../../domain/master-data/country-form.ts';
import { whyCropStays } from '../../domain/master-data/crops.ts';
import { languageNames } from '../../domain/master-data/languages.ts';
import { regionName } from '../../domain/master-data/regions.ts';
import { rateFormulations, slots, slotsOf } from '../../domain/master-data/use-rates.ts';
import { flagsOfRegion } from '../../domain/orders/types.ts';
import { countries } from '../../resources/countries.ts';
import { crops } from '../../resources/crops.ts';
import { materials } from '../../resources/materials.ts';
import { rateItems } from '../../resources/rate-items.ts';
import { rates } from '../../resources/rates.ts';
import { varieties } from '../../resources/varieties.ts';
import { varietyGroups } from '../../resources/variety-groups.ts';
import { joinText } from '../../resources/view.ts';
import type { FormField, Values } from '../form/fields.ts';
import type { ListAction } from '../records/description.ts';
import { openList } from '../records/list-screen.tsx';
import { importAction } from '../records/master-data/transfer.ts';
import { recordList } from '../records/record-list.ts';
import type { Shell } from '../shell/shell.ts';
import { confirmAction, placeOfList } from './actions.ts';
import { heldValues, rateForm } from './rate-form.ts';

type Open = (shell: Shell, filters?: Values) => Promise<void>;

function dosesText(items: CropRates[]): string {
  const lines = items.flatMap((each) => [
    items.length > 1 && `${each.cropName} in ${each.countryCode}`,
    ...rateFormulations.map((formulation) => {
      const doses = slotsOf(formulation).flatMap((slot) =>
        each[slot] ? joinText(' ', slots[slot].level, each[slot].gramsPerM3) : [],
      );
      return doses.length > 0 && `  ${formulation}: ${doses.join('; ')} g/m³`;
    }),
  ]);
  return joinText('\n', ...lines);
}

export const openRates: Open = (shell, filters) => {
  const list = recordList(
    { ...rates, formValues: heldValues },
    {
      title: 'Crops and use rates',
      command: 'rates',
      form: (_, { values }) => ({ ...rateForm(shell.session.api), values: placeOfList(values) }),
      effects: { remove: 'The country loses the crop, with its rates.' },
      actions: {
        confirmSample: confirmAction(rates, {
          command: ['rates'],
          call: (api) => api.rates.confirm,
          valuesText: dosesText,
        }),
        importList: importAction('catalogue'),
      },
    },
  );
  return openList(shell, list, filters);
};

export const openRateItems: Open = (shell) => {
  const confirmSample = confirmAction(rateItems, { command: ['rates', 'items'], call: (api) => api.rateItems.confirm });
  return openList(shell, recordList(rateItems, { command: 'rates items', actions: { confirmSample } }));
};

export const openCrops: Open = (shell) =>
  openList(shell, recordList(crops, { whyNot: ({ name }) => whyCropStays(name) }));

export const openVarieties: Open = (shell, filters) => {
  const list = recordList(varieties, {
    form: (_, { values }) => ({
      values: { ...placeOfList(values), harvista: true },
      fields: { harvista: { help: undefined } },
    }),
  });
  return openList(shell, list, filters);
};

export const openVarietyGroups: Open = (shell, filters) => {
  const list = recordList(varietyGroups, {
    form: (_, { values }) => ({
      values: placeOfList(values),
      fields: { varieties: { help: 'those of the country' } },
      said: () => 'Variety Group saved',
    }),
    actions: {
      confirmSample: confirmAction(varietyGroups, {
        command: ['variety-groups'],
        call: (api) => api.varietyGroups.confirm,
      }),
      importList: importAction('catalogue'),
    },
  });
  return openList(shell, list, filters);
};

export const openMaterials: Open = (shell) => {
  const list = recordList(materials, {
    form: () => ({ values: { enabled: true } }),
    effects: { disable: 'New calculations leave it out. Saved orders keep it.' },
    actions: {
      confirmSample: confirmAction(materials, { command: ['materials'], call: (api) => api.materials.confirm }),
      importList: importAction('catalogue'),
    },
  });
  return openList(shell, list);
};

/** A switch that the region does not offer can only be turned off. */
function countryFields(country: CountryItem): Record<string, Partial<FormField>> {
  const closed = countryFlags.filter((flag) => !country[flag] && !flagsOfRegion(country.region).includes(flag));
  return Object.fromEntries([
    ...languageSlots.map((slot) => [slot, { labels: languageNames }]),
    ...closed.map((flag) => [flag, { readOnly: `${regionName(country.region)} does not offer it.` }]),
  ]);
}

export const openCountries: Open = (shell) => {
  const within = (help: string, open: Open): ListAction<CountryItem> => ({
    help,
    onRow: (country) => open(shell, { countries: [{ label: countries.nameOf(country), reference: country.code }] }),
  });
  const list = recordList(countries, {
    form: (country) => ({ fields: country && countryFields(country) }),
    actions: {
      countryCrops: within('List its crops, with their use rates', openRates),
      countryVarieties: within('List its varieties', openVarieties),
      countryGroups: within('List its variety groups', openVarietyGroups),
      importList: importAction('countries'),
    },
  });
  return openList(shell, list);
};
