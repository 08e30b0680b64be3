import { createApi, type Transport } from '../api/client.ts';
import { invalidTokenMessage, PlannerError } from '../domain/errors.ts';
import type { Env } from './home.ts';
import { describeTarget, type EmbeddedTarget, type ServiceTarget, type Target } from './target.ts';

export interface Connection {
  send: Transport;
  close(): Promise<void>;
}

interface Options {
  as?: string;
  env: Env;
  /** Told of background work that went wrong in an embedded workspace. */
  warn?(text: string): void;
  /** A screen must go on being drawn. Without it, `warn` is told on closing. */
  hasUi?: boolean;
}

export function connect(target: Target, options: Options): Promise<Connection> {
  const { as, env } = options;
  if (target.kind === 'embedded') return connectEmbedded(target, options);
  if (!as) return connectService(target, env);
  throw new PlannerError(
    'usage',
    `--as works only in an embedded workspace, and ${describeTarget(target)} is a service.`,
    {
      hint: 'Sign in as that user with "planner login".',
    },
  );
}

async function connectEmbedded({ location }: EmbeddedTarget, { as, warn, hasUi }: Options): Promise<Connection> {
  const { embed } = await import('../service/embedded.ts');
  return embed(location, as, warn, hasUi);
}

async function connectService(target: ServiceTarget, env: Env): Promise<Connection> {
  const { httpTransport } = await import('../api/http-transport.ts');
  let session: Promise<string> | undefined;
  const http = httpTransport({
    url: target.url,
    env,
    async token() {
      if (target.token) return target.token;
      // Once only, even if it fails: every wrong password counts towards blocking the account.
      session ??= signIn(target, http.send);
      return session;
    },
  });
  /** The variable beats a stored session, so signing in would not mend it. */
  function blameVariable(error: unknown): never {
    const isFromVariable = target.token !== undefined && target.token === env.PLANNER_TOKEN?.trim();
    if (!isFromVariable || !(error instanceof PlannerError) || error.message !== invalidTokenMessage) throw error;
    const hint = 'The token came from PLANNER_TOKEN. Set it to a new one from "planner tokens create", or unset it.';
    throw new PlannerError(error.code, error.message, { ...error.toJSON(), hint });
  }
  return {
    async send(request) {
      if (!target.readOnly || request.route.effect !== 'write') return http.send(request).catch(blameVariable);
      throw new PlannerError('forbidden', `The profile "${target.profile}" is read-only.`, {
        hint: 'Choose another with --profile.',
      });
    },
    async close() {
      // A session that was opened for one command ends with it. If it cannot, it expires by itself.
      await session?.then(() => createApi(http.send).auth.signOut()).catch(() => undefined);
      await http.close();
    },
  };
}

async function signIn({ url, login, profile }: ServiceTarget, send: Transport): Promise<string> {
  const { username, password } = login ?? {};
  if (username && password) return (await createApi(send).auth.signIn({ username, password })).token;
  // A service that is down is the first thing to know, and signing in would not mend it.
  await createApi(send).info.get();
  throw new PlannerError('unauthenticated', `You are not signed in to ${url}.`, {
    hint:
      profile && !login
        ? `Sign in with "planner login --profile ${profile}".`
        : 'Set PLANNER_TOKEN, or both PLANNER_USERNAME and PLANNER_PASSWORD; or sign in with "planner login".',
  });
}
