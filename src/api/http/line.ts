import { setMaxListeners } from 'node:events';
import type { LookupFunction, Socket } from 'node:net';
import type { TLSSocket } from 'node:tls';
import { buildConnector, Client, type Dispatcher, Pool } from 'undici';
import { NotConnected, proxyRefusal } from '../network-errors.ts';
import { type HttpProxy, portOf } from './proxy.ts';

export interface LineOptions {
  /** The certificate authorities to trust, as PEM, in place of Node's. */
  ca?: string;
  lookup?: LookupFunction;
}

/** What the last TLS handshake with the service showed. */
export interface Handshake {
  /** Such as `TLSv1.3`. */
  protocol: string;
  expiresAt: Date;
}

export type Sent = Omit<Dispatcher.RequestOptions, 'origin' | 'headers'> & { headers: Record<string, string> };

/** The connections to one service. A failure to open one is a `NotConnected`: the service was sent nothing. */
export interface Line {
  request(sent: Sent): Promise<Dispatcher.ResponseData>;
  handshake(): Handshake | undefined;
  /** Aborted by `close`. */
  closing: AbortSignal;
  close(): Promise<void>;
}

export function openLine(
  service: URL,
  proxy: HttpProxy | undefined,
  { ca, lookup, timeout }: LineOptions & { timeout: number },
): Line {
  const closer = new AbortController();
  const { signal } = closer;
  setMaxListeners(0, signal);
  // A resumed session would show no certificate.
  const connector = buildConnector({
    ca,
    lookup,
    timeout,
    signal,
    maxCachedSessions: 0,
  } as buildConnector.BuildOptions);
  const dial = (options: buildConnector.Options): Promise<Socket> =>
    new Promise((resolve, reject) => connector(options, (error, socket) => (error ? reject(error) : resolve(socket))));
  // Proxies commonly allow tunnels to port 443 alone, so plain HTTP is handed to them request by request.
  const forwarder = service.protocol === 'http:' ? proxy : undefined;
  let handshake: Handshake | undefined;

  async function tunnel(through: HttpProxy): Promise<Socket> {
    const host = `${service.hostname}:${portOf(service)}`;
    const client = new Client(through.origin, { connect: connector, headersTimeout: timeout });
    try {
      const { socket, statusCode } = await client.connect({
        path: host,
        headers: { ...through.headers, host },
        signal,
      });
      if (statusCode === 200) return socket as Socket;
      socket.on('error', () => undefined).destroy();
      throw proxyRefusal(statusCode, through, host);
    } finally {
      void client.destroy();
    }
  }

  async function open(options: buildConnector.Options): Promise<Socket> {
    const blaming = (at: HttpProxy | undefined) => (cause: unknown) => Promise.reject(new NotConnected(cause, at));
    if (service.protocol === 'http:') return dial(options).catch(blaming(proxy));
    const httpSocket = proxy && (await tunnel(proxy).catch(blaming(proxy)));
    const socket = (await dial({ ...options, httpSocket }).catch(blaming(undefined))) as TLSSocket;
    handshake = { protocol: String(socket.getProtocol()), expiresAt: new Date(socket.getPeerCertificate().valid_to) };
    return socket;
  }

  const pool = new Pool(forwarder?.origin ?? service.origin, {
    connect: (options, done) =>
      void open(options).then(
        (socket) => done(null, socket),
        (error: Error) => done(error, null),
      ),
  });

  async function forward(through: HttpProxy, sent: Sent): Promise<Dispatcher.ResponseData> {
    const headers = { ...sent.headers, ...through.headers, host: service.host };
    const answer = await pool.request({ ...sent, path: service.origin + sent.path, headers });
    if (answer.statusCode !== 407) return answer;
    await answer.body.dump();
    throw new NotConnected(proxyRefusal(407, through, service.host), through);
  }

  return {
    request: (sent) => (forwarder ? forward(forwarder, sent) : pool.request(sent)),
    handshake: () => handshake,
    closing: signal,
    async close() {
      await pool.destroy();
      closer.abort();
    },
  };
}
