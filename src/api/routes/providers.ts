import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { address, optionalText, region } from '../schemas.ts';

export const provider = z.object({
  id: z.number(),
  version: z.number(),
  plant: z.string(),
  name: z.string(),
  region,
  salesOrg: optionalText,
  address,
});
export type Provider = z.output<typeof provider>;

export const providerFilters = {
  name: field.text({ label: 'Name', help: 'any part of it' }),
  region: regionFilter,
};
export const providerSorts = ['name', 'plant'] as const;

export const routes = {
  page: route({
    method: 'POST',
    path: '/v1/planner/providers/page',
    summary: 'list providers',
    policy: 'planner',
    effect: 'read',
    paged: true,
    input: pageInput(providerFilters, providerSorts),
    output: pageOf(provider),
  }),
};
