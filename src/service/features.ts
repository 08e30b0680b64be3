import type { Feature } from '../api/contract.ts';
import type { Handlers } from './handlers.ts';

export const featureHandlers: { [F in Feature]: () => Promise<{ handlers: Handlers<F> }> } = {
  auth: () => import('./auth/handlers.ts'),
  customers: () => import('./customers/handlers.ts'),
  exports: () => import('./exports/handlers.ts'),
  imports: () => import('./imports/handlers.ts'),
  info: () => import('./info/handlers.ts'),
  orders: () => import('./orders/handlers.ts'),
  providers: () => import('./providers/handlers.ts'),
  rooms: () => import('./rooms/handlers.ts'),
  search: () => import('./search/handlers.ts'),
  settings: () => import('./settings/handlers.ts'),
  users: () => import('./users/handlers.ts'),
};
