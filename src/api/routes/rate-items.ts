import type { Route } from '../route.ts';

export const routes = {} satisfies Record<string, Route>;
