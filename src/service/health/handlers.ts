import type { Handlers } from '../handlers.ts';
import { requireReady } from './readiness.ts';

export const handlers: Handlers<'health'> = {
  live: async () => ({ status: 'ok' }),
  ready: (_, { db, dialect, snapshot }) =>
    requireReady({ read: db, dialect, snapshot }).then(() => ({ status: 'ready' })),
};
