import type { Request } from './client.ts';
import { type Endpoint, endpointsOf, type Feature, type RoutesOf } from './contract.ts';

/** A plain call of a route, for whoever works below the typed client. */
export async function requestFor<F extends Feature>(
  feature: F,
  name: keyof RoutesOf<F>,
  input: unknown = {},
): Promise<Request> {
  const endpoint = (await endpointsOf(feature)).find((each) => each.name === name) as Endpoint;
  return { ...endpoint, mode: 'call', input };
}
