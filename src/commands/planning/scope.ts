import type { Api } from '../../api/client.ts';
import { planningFilters } from '../../api/routes/planning.ts';
import { startingRegion } from '../../domain/access/scope.ts';
import type { ValuesOf } from '../../domain/fields.ts';
import { regionName } from '../../domain/master-data/regions.ts';

const { providers, applicators, region } = planningFilters;
export const whoseFlags = { providers, applicators, region };

/** The region that nobody asked for, so that it is not taken for everything. */
export async function unaskedScope(api: Api, asked: ValuesOf<typeof whoseFlags>): Promise<string> {
  const start =
    asked.providers || asked.applicators || asked.region ? 'all' : startingRegion(await api.auth.myAccount());
  return start === 'all' ? '' : ` in region ${regionName(start)} (--region all widens it)`;
}
