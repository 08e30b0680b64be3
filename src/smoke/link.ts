import { createApi, type Transport } from '../api/client.ts';
import type { Handshake } from '../api/http/line.ts';
import { httpTransport } from '../api/http-transport.ts';
import { isObject } from '../domain/fields.ts';
import { type Connection, connect } from '../profiles/connect.ts';
import { sayingHowToSignIn } from '../profiles/connect-service.ts';
import type { Env } from '../profiles/home.ts';
import type { ServiceTarget, Target } from '../profiles/target.ts';
import { secretsOf, spellings } from './secrets.ts';

/** The way to an environment. It never repeats a request, so a retry cannot hide a failure or a delay. */
export interface Link extends Connection {
  target: Target;
  handshake(): Handshake | undefined;
  /** Sends with that token in place of the run's own, or with none. */
  sendAs(token: string | null): Transport;
  /** All that must be in no report, as it may come back in an answer. */
  secrets: string[];
}

export function openLink(target: Target, env: Env, as: string | undefined): Link {
  if (target.kind === 'service' && !as) return serviceLink(target, env);
  // A workspace that cannot be opened is a failed check, but --as with a service is wrong usage, and is thrown here.
  const opening = connect(target, { env, as });
  opening.catch(() => undefined);
  const send: Transport = async (request) => (await opening).send(request);
  return {
    target,
    send,
    sendAs: () => send,
    handshake: () => undefined,
    secrets: env.PGPASSWORD ? [env.PGPASSWORD] : [],
    close: async () => (await opening.catch(() => undefined))?.close(),
  };
}

function serviceLink(target: ServiceTarget, env: Env): Link {
  let token = target.token ?? '';
  let isOpen = false;
  const http = httpTransport({ url: target.url, env: { ...env, PLANNER_RETRIES: '0' }, token: async () => token });
  const secrets = secretsOf(target, env);

  const send: Transport = async (request) => {
    if (request.name === 'signOut') isOpen = false;
    const answer = await http.send(request).catch(sayingHowToSignIn(target, env));
    if (request.name === 'signIn' && isObject(answer) && typeof answer.token === 'string') {
      [token, isOpen] = [answer.token, true];
      secrets.push(...spellings(token));
    }
    return answer;
  };

  return {
    target,
    send,
    sendAs: (other) => async (request) => {
      const route = other === null ? { ...request.route, policy: 'public' as const } : request.route;
      return (await http.ask({ ...request, route }, other ?? undefined)).json;
    },
    handshake: http.handshake,
    secrets,
    async close() {
      // The check that signs out was not reached. If this fails too, the session expires by itself.
      if (isOpen)
        await createApi(send)
          .auth.signOut()
          .catch(() => undefined);
      await http.close();
    },
  };
}
