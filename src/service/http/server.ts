import { once } from 'node:events';
import { createServer, type ServerOptions } from 'node:http';
import { createServer as createTlsServer } from 'node:https';
import { type AddressInfo, Server as Listener } from 'node:net';
import { getRequestListener, type HttpBindings } from '@hono/node-server';
import { PlannerError, systemCode } from '../../domain/errors.ts';
import type { Service } from '../service.ts';
import { type AppOptions, createApp } from './app.ts';
import { type Patience, usualPatience } from './patience.ts';
import type { Certificate } from './tls.ts';
import { Visit } from './visit.ts';

interface Options extends AppOptions {
  host: string;
  port: number;
  tls?: Certificate;
  patience?: Partial<Patience>;
  /** Called when an answer is whole, or its client has gone. */
  onEnd?(visit: Visit): void;
}

interface Server {
  url: string;
  requestsInProgress(): number;
  /**
   * Takes no more connections, and lets running requests finish, for a while. For `linger` milliseconds it also leaves
   * idle connections open, since a request may be on its way down one.
   */
  close(linger?: number): Promise<void>;
}

export async function listen(service: Service, options: Options): Promise<Server> {
  const { host, port, tls, onEnd } = options;
  const patience = { ...usualPatience, ...options.patience };
  const app = await createApp(service, options);
  const visits = new Set<Visit>();
  let isClosing = false;

  const listener = getRequestListener((request, bindings) => {
    const { incoming, outgoing } = bindings as HttpBindings;
    const visit = new Visit(incoming, outgoing, patience);
    if (isClosing) outgoing.setHeader('connection', 'close');
    visits.add(visit);
    outgoing.on('close', () => {
      visits.delete(visit);
      onEnd?.(visit);
    });
    return app.fetch(request, visit);
  });
  const timeouts: ServerOptions = {
    headersTimeout: patience.headers,
    requestTimeout: patience.upload,
    connectionsCheckingInterval: patience.headers / 10,
    // Longer than a proxy's usual minute, so that it never sends a request down a connection that is closing.
    keepAliveTimeout: 65_000,
  };
  const server = tls
    ? createTlsServer({ ...timeouts, ...tls, handshakeTimeout: patience.headers }, listener)
    : createServer(timeouts, listener);
  // Node lets one such period pass if anything was sent during it.
  server.timeout = patience.reading / 2;
  await once(server.listen(port, host), 'listening').catch((error: unknown) => {
    const cause = systemCode(error) === 'EADDRINUSE' ? 'another program has that port' : systemCode(error);
    throw new PlannerError('failed', `Cannot listen on ${host}:${port}: ${cause}.`, {
      hint: 'Choose another with --port or --host. Port 0 picks a free one.',
    });
  });

  async function close(linger: number): Promise<void> {
    isClosing = true;
    for (const { outgoing } of visits) if (!outgoing.headersSent) outgoing.setHeader('connection', 'close');
    const began = performance.now();
    const sweep = setInterval(() => {
      const passed = performance.now() - began;
      if (passed > patience.stopping || (passed > linger && visits.size === 0)) server.closeAllConnections();
    }, 10);
    // The HTTP server's own `close` would cut idle connections at once, and answers that are not yet read.
    await once(Listener.prototype.close.call(server), 'close');
    clearInterval(sweep);
    server.close();
  }

  let closed: Promise<void> | undefined;
  const address = `${host.includes(':') ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  return {
    url: `${tls ? 'https' : 'http'}://${address}`,
    requestsInProgress: () => visits.size,
    close(linger = 0) {
      closed ??= close(linger);
      return closed;
    },
  };
}
