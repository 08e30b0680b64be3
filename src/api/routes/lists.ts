import * as z from 'zod';
import { regionField } from '../../domain/master-data/regions.ts';
import type { Route } from '../route.ts';
import { named, nothing, readInput } from '../schemas.ts';

function list<Output extends z.ZodType>(
  name: string,
  what: string,
  output: Output,
): Omit<Route, 'input'> & { policy: 'signedIn'; effect: 'read'; input: typeof nothing; output: Output } {
  const path = `/v1/planner/static/${name}`;
  return { method: 'GET', path, summary: `read ${what}`, policy: 'signedIn', effect: 'read', input: nothing, output };
}

const words = z.array(z.string());

export const routes = {
  regions: list('region', 'the regions', z.array(named)),
  statuses: list('status', 'the order statuses', z.array(named)),
  formulations: list('formulation', 'the formulations', z.array(named)),
  specialProcesses: list('specialProcess', 'the special processes', words),
  additionalInformations: list('additionalInformations', 'the additional informations', words),
  seasons: list('season', 'the seasons', words),
  version: list('version', 'the version of the web services', z.object({ version: z.string() })),
  orderTypes: {
    ...list('orderTypes', 'the order types, of one region or of all', words),
    input: readInput({ region: regionField }),
  },
  languages: {
    ...list('languages', 'the languages', z.array(z.object({ code: z.string(), name: z.string() }))),
    path: '/v1/planner/languages',
    aliases: ['/v1/planner/countries/languages'],
  },
};
