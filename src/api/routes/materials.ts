import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { materialFields } from '../../domain/master-data/materials.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { materialTypes } from '../../domain/materials/calculation.ts';
import { formulationField, formulationNames } from '../../domain/materials/formulations.ts';
import { basisFilter, confirmRoute, lookUpRoute, ownCountry } from '../catalogue.ts';
import { basis } from '../doses.ts';
import { describeRecord, recordRoutes } from '../records.ts';
import { optionalNumber, optionalText, readInput } from '../schemas.ts';

const material = z.object({
  id: z.number(),
  version: z.number(),
  number: z.string(),
  name: z.string(),
  materialType: z.enum(materialTypes),
  formulation: z.enum(formulationNames).nullable(),
  /** The spec's code of the formulation. */
  formulationType: optionalNumber,
  contentSize: z.number(),
  unit: z.string(),
  key: optionalText,
  basis,
  enabled: z.boolean(),
});
export type MaterialItem = z.output<typeof material>;

export const materialRecord = describeRecord({
  noun: ['material', 'materials'],
  path: '/v1/planner/materials',
  schema: material,
  form: materialFields,
  filters: {
    name: field.text({ label: 'Name', help: 'any part of it, or its number' }),
    materialTypes: field.many({ ...materialFields.materialType, required: false }),
    formulation: formulationField,
    basis: basisFilter,
    enabled: materialFields.enabled,
  },
  sorts: ['name', 'number', 'type'],
  read: 'planner',
  write: 'countries.use_rates.edit',
});

export const routes = {
  ...recordRoutes(materialRecord, ['create', 'update', 'enable', 'disable']),
  confirm: confirmRoute(materialRecord),
  byFormulation: lookUpRoute(
    '/v1/planner/materials/byFormulation',
    'list the enabled materials of a formulation',
    readInput({
      countryCode: { ...ownCountry, required: false },
      formulationCode: formulationField,
      region: regionFilter,
    }),
    z.array(material),
  ),
};
