import type { Handlers } from '../handlers.ts';
import { requireReady } from './readiness.ts';

export const handlers: Handlers<'health'> = {
  live: async () => ({ status: 'ok' }),
  ready: (_, { db }) => requireReady(db).then(() => ({ status: 'ready' })),
};
