import { cropRecord, routes } from '../api/routes/crops.ts';
import { recordResource } from './record.ts';

export const crops = recordResource(cropRecord, {
  routes,
  calls: (api) => api.crops,
  key: { label: "The crop's name or id", placeholder: 'CROP', field: 'name' },
  nameOf: ({ name }) => name,
  referenceTo: ({ name }) => name,
  columns: [
    { header: 'Id', text: (crop) => crop.id },
    { header: 'Name', text: (crop) => crop.name, shrinks: true },
  ],
});
