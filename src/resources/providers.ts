import { providerRecord, routes } from '../api/routes/providers.ts';
import { regionName } from '../domain/master-data/regions.ts';
import { recordResource } from './record.ts';
import { addressText, yesOrNo } from './view.ts';

export const providers = recordResource(providerRecord, {
  routes,
  calls: (api) => api.providers,
  key: { label: 'Plant or exact name', placeholder: 'PLANT' },
  nameOf: ({ name, plant }) => `${name} (${plant})`,
  acrossRegions: ['number', 'countries'],
  columns: [
    { header: 'Plant', text: (provider) => provider.plant },
    { header: 'Name', text: (provider) => provider.name, shrinks: true },
    { header: 'Town', text: (provider) => provider.address.city, shrinks: true },
    { header: 'Country', text: (provider) => provider.address.countryCode },
    { header: 'Region', text: (provider) => regionName(provider.region) },
    { header: 'Serves', text: (provider) => provider.countriesCode.join(','), optional: true },
  ],
  moreLines: (provider) => [
    { label: 'Address', text: addressText(provider.address) },
    { label: 'Plant name', text: provider.plantName },
    { label: 'Number', text: provider.number },
    { label: 'Sales org', text: provider.salesOrg },
    { label: 'FSR code', text: provider.fsrCode },
    { label: 'Service org', text: provider.srvOrgCode },
    { label: 'VAT id', text: provider.vatId },
    { label: 'Emails', text: provider.emailsJson.join(', ') },
    { label: 'Missing checklists', text: provider.missingChecklistEmailsJson.join(', ') },
    { label: 'EcoFog emails', text: provider.ecofogDistributionEmailsJson.join(', ') },
    { label: 'Block sync', text: yesOrNo(provider.awpUpdate) },
  ],
});
