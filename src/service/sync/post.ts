import { EnvHttpProxyAgent, request } from 'undici';
import { networkError } from '../../api/network-errors.ts';
import type { SyncEndpoint } from '../../domain/jobs/connections.ts';
import { quoted, Setback } from '../runs/setback.ts';

const mostRead = 20_000;

/** A failure names only the host, since everyone who reads the order sees it. Redirects are not followed. */
export async function postJson(
  { url, token, timeout }: SyncEndpoint,
  body: object,
  idempotencyKey: string,
  signal: AbortSignal,
): Promise<void> {
  const { host } = new URL(url);
  const dispatcher = new EnvHttpProxyAgent();
  const deadline = AbortSignal.timeout(timeout);
  try {
    const answer = await request(url, {
      dispatcher,
      method: 'POST',
      body: JSON.stringify(body),
      headers: {
        'content-type': 'application/json',
        'idempotency-key': idempotencyKey,
        ...(token && { authorization: `Bearer ${token}` }),
      },
      signal: AbortSignal.any([signal, deadline]),
    });
    const { statusCode: status } = answer;
    answer.body.on('error', () => undefined);
    if (status < 300) return;
    const text = (await beginningOf(answer.body).catch(() => '')).trim();
    const said = text && `: ${quoted(token ? text.replaceAll(token, '[hidden]') : text)}`;
    const mayPass = status >= 500 || status === 408 || status === 429;
    throw new Setback(`${host} answered ${status}${said}.`, mayPass ? 'passing' : 'lasting');
  } catch (error) {
    if (error instanceof Setback) throw error;
    if (deadline.aborted) throw new Setback(`${host} did not answer within ${timeout / 1000} s.`, 'timeout');
    throw new Setback(networkError(error, host).message, 'passing');
  } finally {
    await dispatcher.destroy();
  }
}

async function beginningOf(body: AsyncIterable<Uint8Array>): Promise<string> {
  const decoder = new TextDecoder();
  let text = '';
  for await (const chunk of body) {
    text += decoder.decode(chunk, { stream: true });
    if (text.length > mostRead) break;
  }
  return text;
}
