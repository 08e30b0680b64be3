import { appBuildDate, appName, appVersion } from '../../build-info.ts';
import type { Handlers } from '../handlers.ts';
import { loadSettings } from '../settings/store.ts';

export const handlers: Handlers<'info'> = {
  get: async (_, { db }) => ({ appName, appVersion, appBuildDate, buildEnv: (await loadSettings(db)).buildEnv }),
};
