import type { Route } from './route.ts';

/** Every route, by feature. A feature is loaded when it is first called, so a command pays only for what it uses. */
const contract = {
  account: () => import('./routes/account.ts'),
  accountManagers: () => import('./routes/account-managers.ts'),
  archives: () => import('./routes/archives.ts'),
  assumptions: () => import('./routes/assumptions.ts'),
  auth: () => import('./routes/auth.ts'),
  comments: () => import('./routes/comments.ts'),
  contacts: () => import('./routes/contacts.ts'),
  countries: () => import('./routes/countries.ts'),
  crops: () => import('./routes/crops.ts'),
  customers: () => import('./routes/customers.ts'),
  determinations: () => import('./routes/determinations.ts'),
  documents: () => import('./routes/documents.ts'),
  doses: () => import('./routes/doses.ts'),
  exports: () => import('./routes/exports.ts'),
  health: () => import('./routes/health.ts'),
  imports: () => import('./routes/imports.ts'),
  info: () => import('./routes/info.ts'),
  jobs: () => import('./routes/jobs.ts'),
  lists: () => import('./routes/lists.ts'),
  mail: () => import('./routes/mail.ts'),
  materials: () => import('./routes/materials.ts'),
  orderActions: () => import('./routes/order-actions.ts'),
  orderFiles: () => import('./routes/order-files.ts'),
  orderForm: () => import('./routes/order-form.ts'),
  orders: () => import('./routes/orders.ts'),
  orderSync: () => import('./routes/order-sync.ts'),
  planning: () => import('./routes/planning.ts'),
  providers: () => import('./routes/providers.ts'),
  rateItems: () => import('./routes/rate-items.ts'),
  rates: () => import('./routes/rates.ts'),
  recommendations: () => import('./routes/recommendations.ts'),
  recordExports: () => import('./routes/record-exports.ts'),
  rooms: () => import('./routes/rooms.ts'),
  search: () => import('./routes/search.ts'),
  seasons: () => import('./routes/seasons.ts'),
  settings: () => import('./routes/settings.ts'),
  smoke: () => import('./routes/smoke.ts'),
  tokens: () => import('./routes/tokens.ts'),
  users: () => import('./routes/users.ts'),
  varieties: () => import('./routes/varieties.ts'),
  varietyGroups: () => import('./routes/variety-groups.ts'),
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

export async function endpointOf(feature: Feature, name: PropertyKey): Promise<Endpoint> {
  const endpoint = (await endpointsOf(feature)).find((each) => each.name === name);
  if (!endpoint) throw new TypeError(`There is no route ${feature}.${String(name)}`);
  return endpoint;
}

export async function allEndpoints(): Promise<Endpoint[]> {
  return (await Promise.all(features.map(endpointsOf))).flat();
}
