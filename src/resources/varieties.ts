import { routes, varietyRecord } from '../api/routes/varieties.ts';
import { recordResource } from './record.ts';
import { yesOrNo } from './view.ts';

export const varieties = recordResource(varietyRecord, {
  routes,
  calls: (api) => api.varieties,
  key: { label: "The variety's id, or its name or code with --country", placeholder: 'VARIETY', field: 'name' },
  nameOf: ({ name, cropName, countryCode }) => `${name} (${cropName} in ${countryCode})`,
  acrossRegions: ['countries'],
  columns: [
    { header: 'Id', text: (variety) => variety.id },
    { header: 'Name', text: (variety) => variety.name, shrinks: true },
    { header: 'Code', text: (variety) => variety.code },
    { header: 'Crop', text: (variety) => variety.cropName },
    { header: 'Country', text: (variety) => variety.countryCode },
    { header: 'Harvista', text: (variety) => yesOrNo(variety.harvista) },
    { header: 'Group', text: (variety) => variety.groupName, shrinks: true },
  ],
});
