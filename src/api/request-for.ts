import type { Request } from './client.ts';
import { endpointOf, type Feature, type RoutesOf } from './contract.ts';

/** A plain call of a route, for whoever works below the typed client. */
export async function requestFor<F extends Feature>(
  feature: F,
  name: keyof RoutesOf<F>,
  input: unknown = {},
): Promise<Request> {
  return { ...(await endpointOf(feature, name)), mode: 'call', input };
}
