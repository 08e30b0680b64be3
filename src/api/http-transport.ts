import { openAsBlob } from 'node:fs';
import { type Dispatcher, EnvHttpProxyAgent, FormData, request } from 'undici';
import { PlannerError } from '../domain/errors.ts';
import type { Request, Transport } from './client.ts';
import { errorOfAnswer } from './http-errors.ts';
import { mayHaveWorked, networkError } from './network-errors.ts';
import { type NoticeLine, type Notify, noticesType } from './notices.ts';
import { countHeader, type Download, pathPrefix, takesBody } from './route.ts';

const answerTimeout = 60_000;
const uploadTimeout = 30 * 60_000;

interface HttpOptions {
  url: string;
  /** Asked only for routes that need a token. */
  token(): Promise<string>;
  env?: Record<string, string | undefined>;
}

export function httpTransport({ url, token, env = process.env }: HttpOptions): {
  send: Transport;
  close(): Promise<void>;
} {
  const dispatcher = new EnvHttpProxyAgent({
    httpProxy: env.http_proxy ?? env.HTTP_PROXY ?? '',
    httpsProxy: env.https_proxy ?? env.HTTPS_PROXY ?? '',
    noProxy: env.no_proxy ?? env.NO_PROXY ?? '',
  });

  async function exchange(call: Request): Promise<unknown> {
    const { route, mode } = call;
    const { path, body } = await encode(call);
    const answer = await request(url + path, {
      dispatcher,
      method: route.method,
      body,
      headers: {
        ...(route.policy !== 'public' && { authorization: `Bearer ${await token()}` }),
        ...(route.effect !== 'read' && { accept: `application/json, ${noticesType}` }),
        ...(typeof body === 'string' && { 'content-type': 'application/json' }),
      },
      headersTimeout: route.upload ? uploadTimeout : answerTimeout,
    });
    if (answer.statusCode >= 300) throw errorOfAnswer(answer.statusCode, jsonOf(await answer.body.text()), url);
    if (answer.headers['content-type'] === noticesType) return afterNotices(answer.body, url, call.notify);
    if (mode === 'stream') return batchesOf(answer.body, url);
    if (route.output === 'file') return downloadOf(answer, url);
    const json = jsonOf(await answer.body.text());
    if (json === undefined) throw notOurService(url);
    return json;
  }

  return {
    send: (call) => exchange(call).catch((error: unknown) => Promise.reject(networkError(error, url))),
    close: () => dispatcher.destroy(),
  };
}

async function encode({
  route,
  mode,
  input,
  files = [],
}: Request): Promise<{ path: string; body?: string | FormData }> {
  const rest = new Map<string, unknown>(Object.entries(input ?? {}));
  const filled = route.path.replace(/\{(\w+)\}/g, (_, key: string) => {
    const value = rest.get(key);
    rest.delete(key);
    return encodeURIComponent(String(value));
  });
  const path = pathPrefix(mode) + filled;
  if (takesBody(route)) return { path, body: JSON.stringify(Object.fromEntries(rest)) };

  const query = new URLSearchParams();
  for (const [key, value] of rest) for (const item of [value ?? []].flat()) query.append(key, String(item));
  const withQuery = query.size > 0 ? `${path}?${query}` : path;
  if (!route.upload) return { path: withQuery };

  const form = new FormData();
  for (const file of files) form.append('file', await openAsBlob(file.path), file.name);
  return { path: withQuery, body: form };
}

function jsonOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function notOurService(url: string): PlannerError {
  return new PlannerError('unreachable', `${url} answered, but not as a planner service does.`, {
    hint: 'Check the URL, and whether a proxy or a sign-in page stands in front of it.',
  });
}

async function* chunksOf(body: AsyncIterable<Uint8Array>, url: string): AsyncIterable<Uint8Array> {
  try {
    yield* body;
  } catch (error) {
    throw networkError(error, url);
  }
}

function downloadOf({ headers, body }: Dispatcher.ResponseData, url: string): Download {
  if (headers[countHeader] === undefined) throw notOurService(url);
  return {
    name: /filename="([^"]*)"/.exec(String(headers['content-disposition']))?.[1] ?? 'download',
    contentType: String(headers['content-type']),
    count: Number(headers[countHeader]),
    body: chunksOf(body, url),
  };
}

async function afterNotices(body: AsyncIterable<Uint8Array>, url: string, notify?: Notify): Promise<unknown> {
  const decoder = new TextDecoder();
  let pending = '';
  let answer: { status: number; body: unknown } | undefined;
  for await (const chunk of body) {
    const texts = decoder.decode(chunk, { stream: true }).split('\n');
    texts[0] = pending + texts[0];
    pending = texts.pop() ?? '';
    for (const line of texts.map(jsonOf) as (NoticeLine | undefined)[]) {
      if (line?.kind === 'answer') answer = line;
      else if (line) notify?.(line);
    }
  }
  if (!answer) throw new PlannerError('unreachable', `The answer from ${url} ended early.`, { hint: mayHaveWorked });
  if (answer.status >= 300) throw errorOfAnswer(answer.status, answer.body, url);
  return answer.body;
}

/** A line is a batch of rows, and an empty batch ends the list, so a list that was cut short cannot pass for whole. */
async function* batchesOf(body: AsyncIterable<Uint8Array>, url: string): AsyncIterable<unknown[]> {
  const decoder = new TextDecoder();
  let pending = '';
  for await (const chunk of chunksOf(body, url)) {
    const lines = decoder.decode(chunk, { stream: true }).split('\n');
    lines[0] = pending + lines[0];
    pending = lines.pop() ?? '';
    for (const batch of lines.map(jsonOf)) {
      if (!Array.isArray(batch)) throw notOurService(url);
      if (batch.length === 0) return;
      yield batch;
    }
    if (pending && !pending.startsWith('[')) throw notOurService(url);
  }
  throw new PlannerError('unreachable', `The list from ${url} ended early.`, { hint: 'Run the command again.' });
}
