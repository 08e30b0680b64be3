import * as z from 'zod';
import { appBuildDate, appName, appVersion } from '../build-info.ts';
import { readConfig } from '../profiles/config.ts';
import { placeOf } from '../profiles/target.ts';
import type { View } from '../resources/view.ts';
import { command } from './kit/command.ts';

const ofService = z.string().nullable();
const schema = z.object({
  appName: z.string(),
  appVersion: z.string(),
  appBuildDate: z.string(),
  buildEnv: ofService,
  wsVersion: ofService,
  wsBuildDate: ofService,
  location: ofService,
});
type About = z.output<typeof schema>;

const aboutView: View<About> = {
  noun: ['program', 'programs'],
  schema,
  columns: [
    { header: 'Application', text: (about) => about.appName },
    { header: 'Version', text: (about) => about.appVersion },
    { header: 'Build date', text: (about) => about.appBuildDate },
    { header: 'Environment', text: (about) => about.buildEnv },
    { header: 'Service version', text: (about) => about.wsVersion },
    { header: 'Service build date', text: (about) => about.wsBuildDate },
    { header: 'Location', text: (about) => about.location },
  ],
};

export default command({
  description: 'It needs no sign-in. With no environment yet, it shows only the program.',
  examples: ['planner about', 'planner about --json --fields wsVersion,buildEnv'],
  prints: aboutView,
  async run(_, { api, print, target, home, globals, io: { env } }) {
    const isChosen =
      (globals.profile ?? env.PLANNER_URL ?? (env.PLANNER_PROFILE || readConfig(home).current)) !== undefined;
    const service = isChosen ? await api.info.get() : undefined;
    await print.record(aboutView, {
      appName,
      appVersion,
      appBuildDate,
      buildEnv: service?.buildEnv ?? null,
      wsVersion: service?.appVersion ?? null,
      wsBuildDate: service?.appBuildDate ?? null,
      location: service ? placeOf(target()) : null,
    });
  },
});
