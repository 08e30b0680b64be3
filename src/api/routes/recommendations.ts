import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { isObject } from '../../domain/fields.ts';
import { cropField } from '../../domain/master-data/crops.ts';
import { providerField } from '../../domain/master-data/providers.ts';
import { boardCells, recommendationFields } from '../../domain/master-data/recommendations.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { without } from '../../domain/objects.ts';
import { lookUpRoute } from '../catalogue.ts';
import { type Body, describeRecord, idsAsReferences, recordRoutes } from '../records.ts';
import { route } from '../route.ts';
import { named, optionalText, readInput, shapeOf, whole } from '../schemas.ts';

const recommendation = z.object({
  id: z.number(),
  version: z.number(),
  providerId: z.number(),
  providerPlant: z.string(),
  providerName: z.string(),
  cropId: z.number(),
  cropName: z.string(),
  message: z.string(),
});
export type Recommendation = z.output<typeof recommendation>;

export const board = z.object({
  crops: z.array(named),
  providers: z.array(named.extend({ plant: z.string() })),
  recommendations: z.array(recommendation),
});

/** How many cells a save of several did each thing to. */
export const savedCells = z.object({
  created: z.number(),
  updated: z.number(),
  deleted: z.number(),
  unchanged: z.number(),
});
export type SavedCells = z.output<typeof savedCells>;

const fromSpec = (body: Body): Body => idsAsReferences(body, { providerId: 'provider', cropId: 'crop' });

export const recommendationRecord = describeRecord({
  noun: ['recommendation', 'recommendations'],
  path: '/v1/planner/recommendation',
  schema: recommendation,
  form: recommendationFields,
  fixed: ['provider', 'crop'],
  filters: {
    providers: field.many(providerField()),
    crops: field.many(cropField()),
    region: regionFilter,
  },
  sorts: ['provider', 'crop'],
  read: 'recommendations.edit',
  write: 'recommendations.edit',
  fromSpec,
});

/** The board may be sent back as it was read, and one cell may be sent alone. */
function cellsOf(body: unknown): unknown {
  if (!isObject(body)) return body;
  const { recommendations, ...rest } =
    'message' in body ? { recommendations: [body] } : without(body, ['crops', 'providers']);
  const cell = (each: unknown): unknown =>
    isObject(each) ? fromSpec(without(each, ['id', 'providerPlant', 'providerName', 'cropName'])) : each;
  return { ...rest, recommendations: Array.isArray(recommendations) ? recommendations.map(cell) : recommendations };
}

const cells = z.strictObject(shapeOf({ recommendations: boardCells }));

export const routes = {
  ...recordRoutes(recommendationRecord, ['create', 'update', 'remove']),
  forOrder: lookUpRoute(
    recommendationRecord.path,
    'read the recommendation for a crop and a provider',
    z.strictObject({ cropId: whole, providerId: whole }),
    z.object({ message: optionalText }),
  ),
  board: route({
    method: 'GET',
    path: '/v1/planner/recommendation/board',
    summary: 'read the recommendations board',
    policy: 'recommendations.edit',
    effect: 'read',
    input: readInput({ region: regionFilter }),
    output: board,
  }),
  saveAll: route({
    method: 'POST',
    path: '/v1/planner/recommendation/all',
    summary: 'save several recommendations',
    policy: 'recommendations.edit',
    effect: 'write',
    listKey: 'recommendations',
    input: z.preprocess(cellsOf, cells) as z.ZodType<z.output<typeof cells>, z.input<typeof cells>>,
    output: savedCells,
  }),
  apply: route({
    method: 'POST',
    path: '/v1/planner/recommendation/{id}/apply',
    summary: 'apply a recommendation to other providers',
    policy: 'recommendations.edit',
    effect: 'write',
    /** `all` stands for every provider of the region that the recommendation's own is in. */
    input: readInput(
      { providers: field.many(providerField()), all: field.boolean({ label: 'All' }) },
      { id: whole, version: whole.optional() },
    ),
    output: savedCells,
  }),
};
