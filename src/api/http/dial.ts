import { once } from 'node:events';
import { type IncomingMessage, request } from 'node:http';
import { connect, isIP, type LookupFunction, type Socket } from 'node:net';
import { NotConnected, proxyRefusal } from '../network-errors.ts';
import { type HttpProxy, portOf } from './proxy.ts';

export interface DialOptions {
  /** The certificate authorities to trust, as PEM, in place of Node's. */
  ca?: string;
  lookup?: LookupFunction;
  /** Milliseconds for each step of connecting. */
  timeout: number;
  /** Ends the connection, at any time. */
  signal: AbortSignal;
}

const probeAfterMs = 60_000;

async function inTime<Result>(socket: Socket, step: Promise<Result>, { timeout }: DialOptions): Promise<Result> {
  const late = (): unknown => socket.destroy(Object.assign(new Error('Timed out'), { code: 'ETIMEDOUT' }));
  const timer = setTimeout(late, timeout);
  return step.finally(() => clearTimeout(timer));
}

async function socketTo(url: URL, options: DialOptions, tunnel?: Socket): Promise<Socket> {
  const { ca, lookup, signal } = options;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const place = { host, port: Number(portOf(url)), lookup, signal };
  const isSecure = url.protocol === 'https:';
  const secure = { ca, socket: tunnel, servername: isIP(host) ? undefined : host, ALPNProtocols: ['http/1.1'] };
  const socket = isSecure ? (await import('node:tls')).connect({ ...place, ...secure }) : connect(place);
  // Whoever uses the socket hears of its errors. Between two users, one would end the process.
  socket.on('error', () => undefined);
  await inTime(socket, once(socket, isSecure ? 'secureConnect' : 'connect'), options);
  return socket.setNoDelay().setKeepAlive(true, probeAfterMs);
}

async function tunnelTo(service: URL, proxy: HttpProxy, options: DialOptions): Promise<Socket> {
  const host = `${service.hostname}:${portOf(service)}`;
  const socket = await socketTo(new URL(proxy.origin), options);
  const headers = { ...proxy.headers, host, connection: 'keep-alive' };
  const asked = request({ method: 'CONNECT', path: host, headers, createConnection: () => socket }).end();
  const [{ statusCode = 0 }] = (await inTime(socket, once(asked, 'connect'), options)) as [IncomingMessage];
  if (statusCode === 200) return socket;
  socket.destroy();
  throw proxyRefusal(statusCode, proxy, host);
}

/** A connection for a service's requests. Proxies commonly tunnel only to port 443, so plain HTTP ends at the proxy. */
export async function dial(service: URL, proxy: HttpProxy | undefined, options: DialOptions): Promise<Socket> {
  const blaming = (at: HttpProxy | undefined) => (cause: unknown) => Promise.reject(new NotConnected(cause, at));
  if (service.protocol === 'http:') return socketTo(new URL(proxy?.origin ?? service), options).catch(blaming(proxy));
  const tunnel = proxy && (await tunnelTo(service, proxy, options).catch(blaming(proxy)));
  return socketTo(service, options, tunnel).catch(blaming(undefined));
}
