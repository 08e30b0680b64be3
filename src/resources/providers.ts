import { provider, providerFilters, providerSorts } from '../api/routes/providers.ts';
import { regionName } from '../domain/master-data/regions.ts';
import { resource } from './view.ts';

export const providers = resource({
  noun: ['provider', 'providers'],
  schema: provider,
  filters: providerFilters,
  sorts: providerSorts,
  page: (api) => api.providers.page,
  columns: [
    { header: 'Plant', text: (provider) => provider.plant },
    { header: 'Name', text: (provider) => provider.name, shrinks: true },
    { header: 'Town', text: (provider) => provider.address.city, shrinks: true },
    { header: 'Country', text: (provider) => provider.address.countryCode },
    { header: 'Region', text: (provider) => regionName(provider.region) },
  ],
});
