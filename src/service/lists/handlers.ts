import type { Handlers } from '../handlers.ts';

export const handlers: Handlers<'lists'> = {};
