import { setMaxListeners } from 'node:events';
import { Agent } from 'node:http';
import type { Socket } from 'node:net';
import type { TLSSocket } from 'node:tls';
import { NotConnected, proxyRefusal } from '../network-errors.ts';
import { type DialOptions, dial } from './dial.ts';
import type { HttpProxy } from './proxy.ts';
import { type Answer, roundTrip, type Sent } from './round-trip.ts';

export type LineOptions = Pick<DialOptions, 'ca' | 'lookup'>;

/** What the last TLS handshake with the service showed. */
export interface Handshake {
  /** Such as `TLSv1.3`. */
  protocol: string;
  expiresAt: Date;
}

/** The connections to one service. A failure to open one is a `NotConnected`: the service was sent nothing. */
export interface Line {
  request(sent: Sent): Promise<Answer>;
  handshake(): Handshake | undefined;
  /** Aborted by `close`. */
  closing: AbortSignal;
  close(): Promise<void>;
}

/** Below the five seconds after which servers commonly close a connection, which would lose a request on its way. */
const longestIdleMs = 4000;

export function openLine(service: URL, proxy: HttpProxy | undefined, options: Omit<DialOptions, 'signal'>): Line {
  const closer = new AbortController();
  const { signal } = closer;
  setMaxListeners(0, signal);
  const forwarder = service.protocol === 'http:' ? proxy : undefined;
  let handshake: Handshake | undefined;

  async function open(): Promise<Socket> {
    const socket = await dial(service, proxy, { ...options, signal });
    if (service.protocol === 'http:') return socket;
    const secure = socket as TLSSocket;
    handshake = { protocol: String(secure.getProtocol()), expiresAt: new Date(secure.getPeerCertificate().valid_to) };
    return secure;
  }

  const agent = Object.assign(new Agent({ keepAlive: true, timeout: longestIdleMs }), {
    createConnection: (_: unknown, done: (error: unknown, socket?: Socket) => void) =>
      void open().then((socket) => done(null, socket), done),
  });

  async function request(sent: Sent): Promise<Answer> {
    const headers = { ...sent.headers, ...forwarder?.headers, host: service.host };
    const answer = await roundTrip(agent, { ...sent, path: (forwarder ? service.origin : '') + sent.path, headers });
    if (!forwarder || answer.statusCode !== 407) return answer;
    answer.body.destroy();
    throw new NotConnected(proxyRefusal(407, forwarder, service.host), forwarder);
  }

  return { request, handshake: () => handshake, closing: signal, close: async () => closer.abort() };
}
