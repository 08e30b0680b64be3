import type { Handlers } from '../handlers.ts';
import { everyKept } from './store.ts';

export const handlers: Handlers<'smoke'> = {
  orders: async (_, { db }) =>
    (await everyKept(db)).map(({ row: { id, version, status }, history }) => ({ id, version, status, history })),
};
