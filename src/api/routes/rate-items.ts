import * as z from 'zod';
import { rateFormulationField, rateItemFields } from '../../domain/master-data/use-rates.ts';
import { formulationNames } from '../../domain/materials/formulations.ts';
import { basisFilter, confirmRoute, lookUpRoute, nameFilter } from '../catalogue.ts';
import { basis } from '../doses.ts';
import { describeRecord, recordRoutes } from '../records.ts';
import { nothing } from '../schemas.ts';

const rateItem = z.object({
  id: z.number(),
  version: z.number(),
  formulation: z.enum(formulationNames),
  name: z.string(),
  gramsPerM3: z.number(),
  basis,
  /** How many crops in countries hold it, and so change with it. */
  uses: z.number(),
});
export type RateItem = z.output<typeof rateItem>;

export const rateItemRecord = describeRecord({
  noun: ['rate item', 'rate items'],
  path: '/v1/planner/formulations',
  schema: rateItem,
  form: rateItemFields,
  fixed: ['formulation'],
  filters: { name: nameFilter, formulation: rateFormulationField, basis: basisFilter },
  sorts: ['name', 'formulation', 'id'],
  read: 'planner',
  write: 'countries.use_rates.edit',
});

const items = z.array(rateItem);

export const routes = {
  ...recordRoutes(rateItemRecord, ['create', 'update', 'remove']),
  confirm: confirmRoute(rateItemRecord),
  pouches: lookUpRoute('/v1/planner/formulations/pouches', 'list the rate items of pouches', nothing, items),
  proTabs: lookUpRoute('/v1/planner/formulations/proTabs', 'list the rate items of ProTabs', nothing, items),
  smartTabs: lookUpRoute('/v1/planner/formulations/smartTabs', 'list the rate items of SmartTabs', nothing, items),
};
