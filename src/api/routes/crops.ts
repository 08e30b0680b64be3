import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { countryField } from '../../domain/master-data/countries.ts';
import { regionField } from '../../domain/master-data/regions.ts';
import { byCode, lookUpRoute, nameFilter } from '../catalogue.ts';
import { describeRecord, recordRoutes } from '../records.ts';
import { readInput } from '../schemas.ts';

const crop = z.object({ id: z.number(), version: z.number(), name: z.string() });
export type Crop = z.output<typeof crop>;

export const cropRecord = describeRecord({
  noun: ['crop', 'crops'],
  path: '/v1/planner/crops',
  schema: crop,
  form: { name: field.text({ label: 'Name', required: true, max: 60 }) },
  filters: { name: nameFilter, countries: field.many(countryField({ label: 'Country', flag: 'country' })) },
  sorts: ['name', 'id'],
  read: 'planner',
  write: 'countries.use_rates.createAndDelete',
});

export const routes = {
  ...recordRoutes(cropRecord, ['create', 'update', 'remove']),
  ofCountry: lookUpRoute('/v1/planner/crops/byCountry/{code}', "list a country's crops", byCode, z.array(crop)),
  ofRegion: lookUpRoute(
    '/v1/planner/crops/byRegion/{region}',
    "list the crops of a region's countries",
    readInput({ region: { ...regionField, required: true } }),
    z.array(crop),
  ),
};
