import { passwordRule } from '../../domain/access/passwords.ts';
import { addWorkspace, placeForWorkspace } from '../../profiles/databases.ts';
import { updateHome } from '../../profiles/update.ts';
import { companyPlan } from '../../service/workspace/company.ts';
import { command } from '../kit/command.ts';
import { passwordStdin, toggle, word } from '../kit/words.ts';
import { profileRow, profileView } from '../profiles/view.ts';
import { makeWorkspace } from './make.ts';

const usualAdmin = 'admin@example.com';

export default command({
  description: `It holds the countries, the crops, a sample catalogue and one super admin, and becomes the current profile, "local" unless you give --profile. It lives in a SQLite file, or in PostgreSQL when PLANNER_DATABASE_URL is set.\n\nThe password is needed only to sign in to the workspace once it is served. ${passwordRule}`,
  examples: [
    'planner init',
    'printf %s "$PASSWORD" | planner init --admin you@example.com --sample-doses --password-stdin',
  ],
  flags: {
    admin: word({ label: `The super admin, ${usualAdmin} by default`, placeholder: 'EMAIL' }),
    passwordStdin,
    sampleDoses: toggle('Allow releasing orders whose doses come from the sample catalogue'),
  },
  prints: profileView,
  async run({ admin = usualAdmin, passwordStdin: piped, sampleDoses = false }, context) {
    const { ask, print, home, globals, io } = context;
    const place = placeForWorkspace(home, globals, io.env, 'local');
    const options = { flag: '--password-stdin', piped, isNew: true };
    const password =
      piped || ask.interactive ? await ask.secret(`Password for ${admin} (Enter for none)`, options) : undefined;
    const plan = await companyPlan({ admin, password: password || undefined, sampleDoses }, new Date());

    await makeWorkspace(place, plan, context);
    await updateHome(
      home,
      (config, credentials) => {
        addWorkspace(home, place, config, credentials);
        config.current = place.profile;
      },
      globals,
    );
    await print.saved(profileView, profileRow(place, true), `The workspace "${place.profile}"`, 'created');
    if (sampleDoses) print.warn('The sample doses are made up. Do not treat real fruit with them.');
    if (!password)
      print.note(`${admin} has no password. Before you serve the workspace, run "planner recover ${admin}".`);
    print.note('Next, load your data: see "planner imports --help".');
  },
});
