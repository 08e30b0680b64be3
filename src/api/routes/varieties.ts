import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { cropField } from '../../domain/master-data/crops.ts';
import { regionField } from '../../domain/master-data/regions.ts';
import { varietyFields } from '../../domain/master-data/varieties.ts';
import { byCode, lookUpRoute, ownCountry, placeFilters } from '../catalogue.ts';
import { describeRecord, idsAsReferences, recordRoutes } from '../records.ts';
import { optionalText, readInput, whole } from '../schemas.ts';

export const variety = z.object({
  id: z.number(),
  version: z.number(),
  name: z.string(),
  code: optionalText,
  cropId: z.number(),
  cropName: z.string(),
  countryCode: z.string(),
  harvista: z.boolean(),
  groupName: optionalText,
});
export type Variety = z.output<typeof variety>;

export const varietyRecord = describeRecord({
  noun: ['variety', 'varieties'],
  path: '/v1/planner/varieties',
  schema: variety,
  form: { countryCode: ownCountry, crop: cropField({ required: true }), ...varietyFields },
  fixed: ['countryCode', 'crop'],
  filters: {
    name: field.text({ label: 'Name', help: 'any part of it, or its code' }),
    crops: field.many(cropField()),
    ...placeFilters,
    harvista: { ...varietyFields.harvista, help: undefined },
    grouped: field.boolean({ label: 'In a variety group' }),
  },
  sorts: ['name', 'code', 'crop', 'country'],
  read: 'planner',
  write: 'countries.variety_groups.edit',
  fromSpec: (body) => idsAsReferences(body, { cropId: 'crop' }),
});

export const routes = {
  ...recordRoutes(varietyRecord, ['create', 'update', 'remove']),
  ofCountry: lookUpRoute(
    '/v1/planner/varieties/byCountry/{code}',
    "list a country's varieties",
    byCode,
    z.array(variety),
  ),
  forHarvista: lookUpRoute(
    '/v1/planner/crops/varieties/{region}/{cropId}',
    'list the Harvista varieties of a crop in a region',
    readInput({ region: { ...regionField, required: true } }, { cropId: whole }),
    z.array(variety),
  ),
};
