import type { Api } from '../api/client.ts';
import { countryRecord, routes } from '../api/routes/countries.ts';
import { countryFlags } from '../domain/master-data/countries.ts';
import { regionName } from '../domain/master-data/regions.ts';
import { fold } from '../domain/text.ts';
import { recordResource } from './record.ts';
import { joinText } from './view.ts';

export const countries = recordResource(countryRecord, {
  routes,
  calls: (api) => api.countries,
  key: { label: "The country's code or name", placeholder: 'COUNTRY' },
  nameOf: ({ name, code }) => `${name} (${code})`,
  referenceTo: ({ code }) => code,
  acrossRegions: ['name', 'salesOrg'],
  columns: [
    { header: 'Code', text: (country) => country.code },
    { header: 'Name', text: (country) => country.name, shrinks: true },
    { header: 'Region', text: (country) => regionName(country.region) },
    { header: 'Languages', text: (country) => joinText(', ', country.language1, country.language2, country.language3) },
    { header: 'Sales org', text: (country) => country.salesOrg },
    {
      header: 'Switched on',
      text: (country) => countryFlags.filter((flag) => country[flag]).join(', '),
      optional: true,
    },
  ],
  moreLines: (country) => [
    { label: 'Order types', text: country.orderTypes.join(', ') },
    { label: 'Time zones', text: country.timezones.join(', ') },
  ],
});

/** From the plain list, which a planner may read although the paged one is closed to them. A code comes first. */
export async function countriesLike(api: Api, text: string): Promise<{ label: string; reference: string }[]> {
  const all = await api.countries.all();
  const byCode = all.filter(({ code }) => code === text.toUpperCase());
  const found = new Set([...byCode, ...all.filter(({ name }) => fold(name).includes(fold(text)))]);
  return [...found].map((country) => ({ label: countries.nameOf(country), reference: country.code }));
}
