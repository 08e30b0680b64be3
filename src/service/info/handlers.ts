import { appBuildDate, appBuildId, appName, appVersion } from '../../build-info.ts';
import type { Handlers } from '../handlers.ts';
import { keepJson } from '../kept-json.ts';
import { loadSettings } from '../settings/store.ts';

/** Anyone may ask for it, and it is large and slow to make, so all get the same bytes. */
let document: Promise<Record<string, unknown>> | undefined;

export const handlers: Handlers<'info'> = {
  get: async (_, { db }) => ({
    appName,
    appVersion,
    appBuildDate,
    appBuildId,
    buildEnv: (await loadSettings(db)).buildEnv,
    plannerApi: 1,
  }),

  async openApi() {
    document ??= import('../../api/openapi.ts').then(({ openApiDocument }) => {
      const made = openApiDocument();
      keepJson(made);
      return made;
    });
    return document;
  },
};
