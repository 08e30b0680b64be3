import { createApi, type Transport } from '../api/client.ts';
import { type HttpOptions, httpTransport } from '../api/http-transport.ts';
import { remoteTransport } from '../api/remote.ts';
import { invalidTokenMessage, PlannerError } from '../domain/errors.ts';
import type { Connection } from './connect.ts';
import type { Env } from './home.ts';
import type { ServiceTarget } from './target.ts';

export function connectService(target: ServiceTarget, options: Omit<HttpOptions, 'url' | 'token'>): Connection {
  let session: Promise<string> | undefined;
  const http = httpTransport({
    ...options,
    url: target.url,
    async token() {
      if (target.token) return target.token;
      // A refusal is final, since every wrong password counts towards blocking the account.
      session ??= signIn(target, send).catch((error: PlannerError) => {
        if (error.code === 'unreachable') session = undefined;
        throw error;
      });
      return session;
    },
  });
  const send = remoteTransport(http, target.url);

  return {
    async send(request) {
      if (!target.readOnly || request.route.effect !== 'write')
        return send(request).catch(sayingHowToSignIn(target, options.env));
      throw new PlannerError(
        'forbidden',
        `${target.profile ? `The profile "${target.profile}"` : 'This client'} is read-only.`,
        {
          hint: target.profile && 'Choose another with --profile.',
        },
      );
    },
    async close() {
      // A session that was opened for one command ends with it. If it cannot, it expires by itself.
      await session?.then(() => createApi(send).auth.signOut()).catch(() => undefined);
      await http.close();
    },
  };
}

/** For a `catch`: a refused token gets the mend that fits where it came from. */
export function sayingHowToSignIn(target: ServiceTarget, env: Env): (error: unknown) => never {
  return (error) => {
    if (!(error instanceof PlannerError) || error.message !== invalidTokenMessage) throw error;
    // The variable beats a stored session, so signing in would not mend it.
    const hint =
      target.token !== undefined && target.token === env.PLANNER_TOKEN?.trim()
        ? 'The token came from PLANNER_TOKEN. Set it to a new one from "planner tokens create", or unset it.'
        : `Sign in again with "planner login ${target.profile ? `--profile ${target.profile}` : `--url ${target.url}`}".`;
    throw new PlannerError(error.code, error.message, { ...error.toJSON(), hint });
  };
}

async function signIn({ url, login, profile }: ServiceTarget, send: Transport): Promise<string> {
  const { username, password } = login ?? {};
  if (username && password) return (await createApi(send).auth.signIn({ username, password })).token;
  throw new PlannerError('unauthenticated', `You are not signed in to ${url}.`, {
    hint:
      profile && !login
        ? `Sign in with "planner login --profile ${profile}".`
        : 'Set PLANNER_TOKEN, or both PLANNER_USERNAME and PLANNER_PASSWORD; or sign in with "planner login".',
  });
}
