import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { cropField } from '../../domain/master-data/crops.ts';
import { regionField } from '../../domain/master-data/regions.ts';
import {
  byFormulationFlag,
  bySlot,
  rateFormulationField,
  slotNames,
  useRateFields,
} from '../../domain/master-data/use-rates.ts';
import { without } from '../../domain/objects.ts';
import { basisFilter, byCountryCode, confirmRoute, lookUpRoute, ownCountry, placeFilters } from '../catalogue.ts';
import { basis } from '../doses.ts';
import { type Body, describeRecord, formBody, idsAsReferences, recordRoutes } from '../records.ts';
import { route } from '../route.ts';
import { readInput, region, shapeOf, whole } from '../schemas.ts';

const heldItem = z.object({ id: z.number(), name: z.string(), gramsPerM3: z.number(), basis });

/** The spec's crop-country. */
const cropRates = z.object({
  id: z.number(),
  version: z.number(),
  cropId: z.number(),
  cropName: z.string(),
  countryCode: z.string(),
  region,
  /** The weakest of its items. Null when it has none. */
  basis: basis.nullable(),
  ...byFormulationFlag(() => z.boolean()),
  ...bySlot(() => heldItem.nullable()),
});
export type CropRates = z.output<typeof cropRates>;

/** The spec names the crop and the country in two ways each, and an item by its bare id. */
function fromSpec({ country, ...body }: Body): Body {
  const numbers = slotNames.filter((slot) => typeof body[slot] === 'number');
  const choices = numbers.map((slot) => [slot, { [Number.isInteger(body[slot]) ? 'id' : 'gramsPerM3']: body[slot] }]);
  return {
    ...(country !== undefined && { countryCode: country }),
    ...idsAsReferences(without(body, ['editConfigurationMode']), { cropId: 'crop' }),
    ...Object.fromEntries(choices),
  };
}

const place = { crop: cropField({ required: true }), countryCode: ownCountry };

export const ratesRecord = describeRecord({
  noun: ['use rate', 'use rates'],
  path: '/v1/planner/cropCountry',
  schema: cropRates,
  form: { ...place, ...useRateFields },
  fixed: ['crop', 'countryCode'],
  filters: { crops: field.many(cropField()), ...placeFilters, formulation: rateFormulationField, basis: basisFilter },
  sorts: ['country', 'crop'],
  read: 'planner',
  write: 'countries.use_rates.edit',
  fromSpec,
});

/** The spec's routes name a record by its crop and country, and a region that the country already implies. */
const target = { id: whole.optional(), version: whole.optional(), ...shapeOf({ ...place, region: regionField }) };

function specBody<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodType<z.output<z.ZodObject<Shape>>, z.input<z.ZodObject<Shape>>> {
  return formBody(ratesRecord, shape) as never;
}

const standard = recordRoutes(ratesRecord, ['create']);

export const routes = {
  ...standard,
  create: {
    ...standard.create,
    method: 'PUT',
    path: '/v1/planner/cropCountry/create',
    policy: 'countries.use_rates.createAndDelete',
  } as const,
  update: route({
    method: 'PUT',
    path: '/v1/planner/cropCountry/byRegion/{region}/byCropCountry',
    summary: 'edit use rates',
    policy: ratesRecord.write,
    effect: 'write',
    input: specBody({ ...shapeOf(useRateFields), ...target }),
    output: cropRates,
  }),
  remove: route({
    method: 'PUT',
    path: '/v1/planner/cropCountry/delete',
    summary: 'delete use rates',
    policy: 'countries.use_rates.createAndDelete',
    effect: 'write',
    input: specBody(target),
    output: cropRates,
  }),
  confirm: confirmRoute(ratesRecord),
  ofCountry: lookUpRoute(
    '/v1/planner/cropCountry/byCountry',
    "list a country's use rates",
    byCountryCode,
    z.array(cropRates),
  ),
  ofCrop: lookUpRoute(
    '/v1/planner/cropCountry/byRegion/{region}',
    'read the use rates of a crop in a country',
    readInput({
      region: regionField,
      crop: cropField(),
      cropId: field.id('Crop id'),
      country: { ...ownCountry, required: false },
      countryCode: { ...ownCountry, required: false },
    }),
    cropRates,
  ),
};
