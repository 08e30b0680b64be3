import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { getRequestListener } from '@hono/node-server';
import { PlannerError, systemCode } from '../../domain/errors.ts';
import type { Service } from '../service.ts';
import { createApp, type FailureLog } from './app.ts';

const gracePeriod = 10_000;

interface Server {
  url: string;
  /** Lets running requests finish, for a while. */
  close(): Promise<void>;
}

export async function listen(
  service: Service,
  { host, port, logFailure }: { host: string; port: number; logFailure: FailureLog },
): Promise<Server> {
  const app = await createApp(service, logFailure);
  const server = createServer(getRequestListener(app.fetch));
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const cause = systemCode(error) === 'EADDRINUSE' ? 'another program has that port' : systemCode(error);
    throw new PlannerError('failed', `Cannot listen on ${host}:${port}: ${cause}.`, {
      hint: 'Choose another with --port or --host. Port 0 picks a free one.',
    });
  });
  return {
    url: `http://${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`,
    async close() {
      const deadline = setTimeout(() => server.closeAllConnections(), gracePeriod);
      const sweep = setInterval(() => server.closeIdleConnections(), 50);
      await once(server.close(), 'close');
      clearTimeout(deadline);
      clearInterval(sweep);
    },
  };
}
