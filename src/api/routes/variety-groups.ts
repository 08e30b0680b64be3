import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { isObject } from '../../domain/fields.ts';
import { varietyGroupFields } from '../../domain/master-data/varieties.ts';
import { without } from '../../domain/objects.ts';
import {
  basisFilter,
  byCountryCode,
  confirmRoute,
  lookUpRoute,
  nameFilter,
  ownCountry,
  placeFilters,
} from '../catalogue.ts';
import { basis } from '../doses.ts';
import { describeRecord, recordRoutes } from '../records.ts';
import { named, optionalNumber } from '../schemas.ts';

const varietyGroup = z.object({
  id: z.number(),
  version: z.number(),
  name: z.string(),
  countryCode: z.string(),
  varieties: z.array(named),
  oz: optionalNumber,
  ozBasis: basis.nullable(),
  ml: optionalNumber,
  mlBasis: basis.nullable(),
  /** The weaker of the two. Null when it has no dose. */
  basis: basis.nullable(),
});
export type VarietyGroupItem = z.output<typeof varietyGroup>;

export const varietyGroupRecord = describeRecord({
  noun: ['variety group', 'variety groups'],
  path: '/v1/planner/country/varietyGroup',
  schema: varietyGroup,
  form: { countryCode: ownCountry, ...varietyGroupFields },
  fixed: ['countryCode'],
  filters: {
    name: nameFilter,
    variety: field.text({ label: 'Holds a variety', help: 'any part of its name' }),
    ...placeFilters,
    basis: basisFilter,
  },
  sorts: ['name', 'country'],
  read: 'planner',
  write: 'countries.variety_groups.edit',
  fromSpec: (body) => without(isObject(body.group) ? { ...body.group, ...without(body, ['group']) } : body, ['region']),
});

const standard = recordRoutes(varietyGroupRecord, ['create', 'update', 'remove']);

export const routes = {
  ...standard,
  update: { ...standard.update, path: `${varietyGroupRecord.path}/{id}` },
  confirm: confirmRoute(varietyGroupRecord),
  ofCountry: lookUpRoute(
    varietyGroupRecord.path,
    "list a country's variety groups",
    byCountryCode,
    z.array(varietyGroup),
  ),
};
