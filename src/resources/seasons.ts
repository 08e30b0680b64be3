import { routes, seasonRecord } from '../api/routes/seasons.ts';
import { recordResource } from './record.ts';

export const seasons = recordResource(seasonRecord, {
  routes,
  calls: (api) => api.seasons,
  key: { label: "The season's name", placeholder: 'NAME', field: 'name' },
  nameOf: (season) => season.name,
  referenceTo: (season) => season.name,
  defaultSort: { field: 'id', dir: 'desc' },
  columns: [{ header: 'Season', text: (season) => season.name, sort: 'id' }],
});
