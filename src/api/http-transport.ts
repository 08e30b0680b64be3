import { text as textOf } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import type { PlannerError } from '../domain/errors.ts';
import type { Request, Transport } from './client.ts';
import { afterNotices, batchesOf, downloadOf, jsonOf } from './http/answers.ts';
import { encode } from './http/encode.ts';
import { type Failure, finalError, pauseAfter } from './http/failures.ts';
import { type Handshake, type LineOptions, openLine } from './http/line.ts';
import { connectTimeoutOf, patienceOf, timeoutsOf, type Variables } from './http/patience.ts';
import { proxyFor } from './http/proxy.ts';
import { requestWithin } from './http/redirects.ts';
import type { Answer } from './http/round-trip.ts';
import { codeOf, errorOfAnswer, isWebPage, notOurService } from './http-errors.ts';
import { networkError } from './network-errors.ts';
import { noticesType } from './notices.ts';
import { pathPrefix } from './route.ts';

export interface HttpOptions extends LineOptions {
  url: string;
  /** Asked only for routes that need a token. */
  token(): Promise<string>;
  /** Where the proxy, PLANNER_TIMEOUT and PLANNER_RETRIES are read. */
  env: Variables;
  onRetry?(error: PlannerError, pauseMs: number): void;
}

/** A successful answer as it came. `json` is undefined when the body is empty or plain text. */
interface Reply {
  headers: Record<string, string | string[] | undefined>;
  json: unknown;
}

export interface HttpTransport {
  send: Transport;
  /** For a caller that needs an answer's headers, or expects a body other than the contract's. `token` beats the usual one. */
  ask(request: Request, token?: string): Promise<Reply>;
  handshake(): Handshake | undefined;
  /** Also ends whatever is still running. */
  close(): Promise<void>;
}

export function httpTransport({ url, token, env, onRetry, ...trust }: HttpOptions): HttpTransport {
  const patience = patienceOf(env);
  const service = new URL(url);
  const line = openLine(service, proxyFor(url, env), { ...trust, timeout: connectTimeoutOf(patience) });
  /** Repeating did not help last time. Until it answers again, a batch of hundreds does not wait for each. */
  let isDown = false;

  async function exchange<Result>(
    request: Request,
    read: (answer: Answer) => Promise<Result>,
    ownToken?: string,
  ): Promise<Result> {
    const { route, mode } = request;
    const { path, body } = await encode(request);
    const headers = {
      ...(route.policy !== 'public' && { authorization: `Bearer ${ownToken ?? (await token())}` }),
      ...(route.output !== 'file' && {
        accept: `application/json${route.effect === 'read' ? '' : `, ${noticesType}`}`,
      }),
      ...(typeof body === 'string' && { 'content-type': 'application/json' }),
    };
    const sent = { method: route.method, path: service.pathname.replace(/\/$/, '') + path, headers, body };

    for (let attempts = 1; ; attempts++) {
      const heard: Omit<Failure, 'error'> = {};
      try {
        const answer = await requestWithin(url + pathPrefix(mode), line, { ...sent, ...timeoutsOf(route, patience) });
        isDown &&= answer.statusCode >= 500;
        if (answer.statusCode < 300) return await read(answer);
        heard.status = answer.statusCode;
        heard.retryAfter = answer.headers['retry-after']?.toString();
        const text = await textOf(answer.body);
        const refusal = jsonOf(text) ?? text;
        heard.isOwn = codeOf(refusal) !== undefined;
        throw errorOfAnswer(answer.statusCode, refusal, url);
      } catch (error) {
        const failure = { ...heard, error };
        const ms = isDown ? undefined : pauseAfter(failure, request, attempts, patience);
        isDown ||= ms === undefined && attempts > 1 && (heard.status ?? 500) >= 500;
        if (ms === undefined) throw finalError(failure, request, url);
        onRetry?.(networkError(error, url), ms);
        await pause(ms, undefined, { signal: line.closing }).catch(() => Promise.reject(networkError(error, url)));
      }
    }
  }

  return {
    send: (request) =>
      exchange(request, async (answer) => {
        if (answer.headers['content-type'] === noticesType) return afterNotices(answer, url, request.notify);
        if (request.mode === 'stream') return batchesOf(answer, url);
        if (request.route.output === 'file') return downloadOf(answer, url);
        const text = await textOf(answer.body);
        const json = jsonOf(text);
        if (json === undefined) throw notOurService(url, text);
        return json;
      }),
    ask: (request, ownToken) =>
      exchange(
        request,
        async ({ headers, body }) => {
          const text = await textOf(body);
          if (isWebPage(text)) throw notOurService(url, text);
          return { headers, json: jsonOf(text) };
        },
        ownToken,
      ),
    handshake: line.handshake,
    close: line.close,
  };
}
