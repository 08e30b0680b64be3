import { createApi } from '../../api/client.ts';
import { requirePlannerRight } from '../../domain/access/rights.ts';
import { readConfig } from '../../profiles/config.ts';
import { connect } from '../../profiles/connect.ts';
import { serviceUrl } from '../../profiles/service-url.ts';
import { placeToSignIn } from '../../profiles/sign-in-place.ts';
import { describeTarget } from '../../profiles/target.ts';
import { updateHome } from '../../profiles/update.ts';
import { command } from '../kit/command.ts';
import { passwordStdin, word } from '../kit/words.ts';
import { identityOf, identityView } from './view.ts';

export default command({
  description:
    'With --url it makes a profile for that service, named after its host unless you give --profile, and makes it current.',
  examples: [
    'planner login --url https://planner.example.com',
    'printf %s "$PASSWORD" | planner login --username ana@example.com --password-stdin',
  ],
  flags: {
    url: word({ label: "The service's URL", help: "by default the profile's", placeholder: 'URL' }),
    username: word({ label: 'Your email', placeholder: 'EMAIL' }),
    passwordStdin,
  },
  prints: identityView,
  async run({ url, username: typedName, passwordStdin: piped }, { ask, print, home, globals, io: { env } }) {
    const isFirst = !env.PLANNER_URL && Object.keys(readConfig(home).profiles).length === 0;
    const typedUrl = url ?? (isFirst ? await ask.text("The service's URL", { flag: '--url URL' }) : undefined);
    const place = placeToSignIn(home, typedUrl, globals, env);
    const trusted = env.PLANNER_URL && serviceUrl(env.PLANNER_URL, { allowHttp: true }) === place.url ? env : {};
    const username = typedName ?? (trusted.PLANNER_USERNAME || (await ask.text('Email', { flag: '--username EMAIL' })));
    const password =
      (!piped && trusted.PLANNER_PASSWORD) || (await ask.secret('Password', { flag: '--password-stdin', piped }));

    print.target(describeTarget(place));
    const session = { ...place };
    const connection = await connect(session, { as: globals.as, env });
    const api = createApi(connection.send);
    let kept = false;
    try {
      const { token, ...account } = await api.auth.signIn({ username, password, rememberMe: true });
      session.token = token;
      try {
        requirePlannerRight(account.role);
        await updateHome(
          home,
          (config, credentials) => {
            config.profiles[place.profile] ??= { kind: 'service', url: place.url, allowHttp: globals.allowHttp };
            credentials.profiles[place.profile] = { url: place.url, token, username: account.username };
            if (typedUrl || !config.current) config.current = place.profile;
          },
          globals,
        );
        kept = !globals.dryRun;
      } finally {
        // Of the old session and the new one, the one that is not stored ends.
        session.token = kept ? place.token : token;
        if (session.token) await api.auth.signOut().catch(() => undefined);
      }
      await print.saved(identityView, identityOf(account, place), account.username, `signed in to ${place.url}`);
    } finally {
      await connection.close();
    }
  },
});
