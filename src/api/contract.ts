import type { Route } from './route.ts';

/** Every route, by feature. A feature is loaded when it is first called, so a command pays only for what it uses. */
export const contract = {
  auth: () => import('./routes/auth.ts'),
  customers: () => import('./routes/customers.ts'),
  exports: () => import('./routes/exports.ts'),
  imports: () => import('./routes/imports.ts'),
  info: () => import('./routes/info.ts'),
  orders: () => import('./routes/orders.ts'),
  providers: () => import('./routes/providers.ts'),
  rooms: () => import('./routes/rooms.ts'),
  search: () => import('./routes/search.ts'),
  settings: () => import('./routes/settings.ts'),
  users: () => import('./routes/users.ts'),
} satisfies Record<string, () => Promise<{ routes: Record<string, Route> }>>;

export type Feature = keyof typeof contract;
export type RoutesOf<F extends Feature> = Awaited<ReturnType<(typeof contract)[F]>>['routes'];
export const features = Object.keys(contract) as Feature[];

/** A route with its place in the contract. */
export interface Endpoint {
  feature: Feature;
  name: string;
  route: Route;
}

export async function endpointsOf(feature: Feature): Promise<Endpoint[]> {
  const routes: Record<string, Route> = (await contract[feature]()).routes;
  return Object.entries(routes).map(([name, route]) => ({ feature, name, route }));
}

export async function allEndpoints(): Promise<Endpoint[]> {
  return (await Promise.all(features.map(endpointsOf))).flat();
}
