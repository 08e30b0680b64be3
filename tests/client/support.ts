import { onTestFinished } from 'vitest';
import { createApi } from '../../src/api/client.ts';
import { httpTransport } from '../../src/api/http-transport.ts';

/** A client with the token `pln_secret`. `pauses` holds the milliseconds that it waited before each repeat. */
export function clientOf(url, env = {}, options = {}) {
  const pauses = [];
  const transport = httpTransport({
    url,
    token: async () => 'pln_secret',
    env: { PLANNER_RETRIES: '0', ...env },
    onRetry: (_, ms) => pauses.push(ms),
    ...options,
  });
  onTestFinished(() => transport.close());
  return { ...transport, api: createApi(transport.send), pauses };
}

export const answerOk = (_, response) => response.end('{"id":1}');
export const cancel = (api, options = {}) => api.orders.setStatus({ id: 1, status: -1 }, options);
