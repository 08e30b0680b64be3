import { type Api, createApi } from '../../api/client.ts';
import type { Session } from '../../api/routes/auth.ts';
import { passwordFault, passwordRefusal } from '../../domain/access/passwords.ts';
import { requirePlannerRight } from '../../domain/access/rights.ts';
import { passwordWarning } from '../../domain/access/sign-in.ts';
import { asPlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { readConfig } from '../../profiles/config.ts';
import { connect } from '../../profiles/connect.ts';
import { serviceUrl } from '../../profiles/service-url.ts';
import { placeToSignIn } from '../../profiles/sign-in-place.ts';
import { describeTarget } from '../../profiles/target.ts';
import { updateHome } from '../../profiles/update.ts';
import { type Context, command } from '../kit/command.ts';
import { readTyped } from '../kit/flags.ts';
import { pipedSecrets, withNewPassword } from '../kit/passwords.ts';
import { passwordStdin, toggle, word } from '../kit/words.ts';
import { urlFlag } from './signed-out.ts';
import { identityOf, identityView } from './view.ts';

const options = {
  rememberMe: field.boolean({ label: 'Stay signed in for 30 days', help: 'on by default; else 12 hours' }),
};

export default command({
  description:
    'With --url it makes a profile for that service, named after its host unless you give --profile, and makes it current. If the password has expired, it asks for a new one.',
  examples: [
    'planner login --url https://planner.example.com',
    'printf %s "$PASSWORD" | planner login --username ana@example.com --password-stdin',
    `printf '%s\\n' "$OLD" "$NEW" | planner login --username ana@example.com --password-stdin --new-password-stdin`,
  ],
  flags: {
    url: urlFlag,
    username: word({ label: 'Your email', placeholder: 'EMAIL' }),
    passwordStdin,
    newPasswordStdin: toggle('Read one more line: the password to set if the old one has expired'),
  },
  form: options,
  prints: identityView,
  async run({ url, username: typedName, passwordStdin: piped, newPasswordStdin: renews, form }, context) {
    const { ask, print, home, globals } = context;
    const { env } = context.io;
    const rememberMe = readTyped(options, form).rememberMe !== false;
    const isFirst = !env.PLANNER_URL && Object.keys(readConfig(home).profiles).length === 0;
    const typedUrl = url ?? (isFirst ? await ask.text("The service's URL", { flag: '--url URL' }) : undefined);
    const place = placeToSignIn(home, typedUrl, globals, env);
    const trusted = env.PLANNER_URL && serviceUrl(env.PLANNER_URL, { allowHttp: true }) === place.url ? env : {};
    const username = typedName ?? (trusted.PLANNER_USERNAME || (await ask.text('Email', { flag: '--username EMAIL' })));
    const wanted = piped ? ['the password', 'the new password'] : ['the new password'];
    const lines = renews ? await pipedSecrets(context, '--new-password-stdin', wanted) : [];
    const newPassword = lines.pop();
    const password =
      lines.pop() ??
      ((!piped && trusted.PLANNER_PASSWORD) || (await ask.secret('Password', { flag: '--password-stdin', piped })));

    print.target(describeTarget(place));
    const session = { ...place };
    const connection = await connect(session, { as: globals.as, env });
    const api = createApi(connection.send);
    let kept = false;
    try {
      const opened = await signIn(api, { username, password, rememberMe }, newPassword, context);
      if (!opened) return;
      const { token, ...account } = opened;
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
      const warning = passwordWarning(account.passwordExpiresAt, new Date());
      if (warning) print.warn(warning);
    } finally {
      await connection.close();
    }
  },
});

/** A dry run that meets an expired password opens no session, since only changing the password would. */
async function signIn(
  api: Api,
  credentials: { username: string; password: string; rememberMe: boolean },
  piped: string | undefined,
  context: Context,
): Promise<Session | undefined> {
  const { ask, print, globals } = context;
  try {
    const session = await api.auth.signIn(credentials);
    if (piped) print.note('The password has not expired, so it was not changed.');
    return session;
  } catch (error) {
    const { errorCode, message } = asPlannerError(error);
    if (errorCode !== 'credentialsExpired' || !(piped || ask.interactive)) throw error;
    if (!piped) print.warn(`Your password has expired. ${message}`);
  }
  const source = { flag: '--new-password-stdin', given: piped, mismatch: "The passwords don't match" };
  return withNewPassword(context, source, async (newPassword) => {
    const fault = passwordFault(newPassword);
    if (fault) throw passwordRefusal(fault);
    const session = globals.dryRun ? undefined : await api.auth.renewPassword({ ...credentials, newPassword });
    print.note(`The expired password ${session ? 'was replaced.' : 'would be replaced. Nothing was changed.'}`);
    return session;
  });
}
