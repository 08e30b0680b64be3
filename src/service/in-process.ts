import type { Transport } from '../api/client.ts';
import type { Credentials } from './auth/identify.ts';
import type { Service } from './service.ts';

/** Calls the service directly. The input passes through JSON, so that it cannot hold what HTTP would not carry. */
export function inProcessTransport(service: Service, credentials: Credentials): Transport {
  return ({ mode, input, files = [], notify, ...endpoint }) =>
    service({
      endpoint,
      mode,
      credentials,
      notify,
      receive: async () => ({ input: JSON.parse(JSON.stringify(input)), files }),
    });
}
