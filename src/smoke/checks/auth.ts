import { setTimeout as pause } from 'node:timers/promises';
import type { Request, Transport } from '../../api/client.ts';
import { requestFor } from '../../api/request-for.ts';
import type { Account } from '../../api/routes/auth.ts';
import { passwordWarning } from '../../domain/access/sign-in.ts';
import { tokenWarning } from '../../domain/access/tokens.ts';
import { asPlannerError, type ErrorCode } from '../../domain/errors.ts';
import { type Check, insist, type Run } from '../check.ts';
import { loadAhead } from '../heavy.ts';
import { environment, reach, version } from './service.ts';

const msToSend = 5;

const isServed = ({ link }: Run): boolean => link.target.kind === 'service';
const opensSession = ({ link: { target } }: Run): boolean => target.kind === 'service' && !target.token;

export async function accountOf({ api, link: { target }, probe }: Run): Promise<Account> {
  if (target.kind === 'service' && !target.token) {
    const { username, password } = target.login ?? {};
    insist(
      username && password,
      'There is nothing to sign in with.',
      'Set PLANNER_TOKEN, or both PLANNER_USERNAME and PLANNER_PASSWORD; or sign in with "planner login".',
    );
    // The service hashes a password slowly on purpose. Once it is on its way, the later checks load meanwhile.
    await Promise.all([api.auth.signIn({ username, password }), pause(msToSend).then(loadAhead)]);
  }
  const account = await api.auth.myAccount();
  probe.role = account.role;
  return account;
}

/** No password goes to a build or an environment other than the expected one. */
const signIn: Check = {
  name: 'auth.sign-in',
  needs: [reach, version, environment],
  async make(run) {
    const { username, role, namedToken, passwordExpiresAt } = await run.once(accountOf);
    const ending = namedToken ? tokenWarning(namedToken, new Date()) : passwordWarning(passwordExpiresAt, new Date());
    if (ending && isServed(run)) run.warn(ending);
    return `${username}, ${role}${namedToken ? `, by the token "${namedToken.name}"` : ''}.`;
  },
};

export const signedIn = (name: Check['name'], make: Check['make']): Check => ({ name, needs: [signIn], make });

/** Any other refusal, such as a 500, shows nothing of the guard, and fails too. */
async function requireRefused(
  { probe }: Run,
  send: Transport,
  request: Request,
  code: ErrorCode,
  otherwise: string,
): Promise<void> {
  await probe.timed(request, async () => {
    const wasAnswered = await send(request).then(
      () => true,
      (error: unknown) => (asPlannerError(error).code === code ? false : Promise.reject(error)),
    );
    insist(!wasAnswered, otherwise, 'The environment is open to those it should refuse. Check its gateway first.');
  });
}

async function requireClosed(run: Run, request: Request): Promise<void> {
  await requireRefused(run, run.link.sendAs(null), request, 'unauthenticated', 'It was answered without a token.');
  const madeUp = run.link.sendAs('made-up-by-planner-smoke');
  await requireRefused(run, madeUp, request, 'unauthenticated', 'It was answered with a made-up token.');
}

const strangers: Check = {
  name: 'auth.no-token',
  needs: [reach],
  applies: isServed,
  async make(run) {
    await requireClosed(run, await requestFor('auth', 'myAccount'));
    await requireClosed(run, await requestFor('orders', 'page', { pageSize: 1 }));
    return 'Requests with no token, or a made-up one, are refused.';
  },
};

const account = signedIn('auth.account', async (run) => {
  await run.api.account.allowedRoles();
  await run.api.tokens.list();
  if (run.probe.may('superAdmin')) return 'Its roles and tokens are listed.';
  const forbidden = await requestFor('settings', 'list');
  await requireRefused(run, run.link.send, forbidden, 'forbidden', `It was answered to the role ${run.probe.role}.`);
  return 'Its roles and tokens are listed, and the settings are refused.';
});

export const authChecks = [signIn, strangers, account];

export const signOut: Check = {
  name: 'auth.sign-out',
  needs: [signIn],
  applies: opensSession,
  undoes: true,
  async make({ api }) {
    await api.auth.signOut();
    return 'The session of this run is ended.';
  },
};
