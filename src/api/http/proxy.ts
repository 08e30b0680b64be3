import { BlockList, isIP } from 'node:net';
import { PlannerError } from '../../domain/errors.ts';
import { isLoopback } from '../../domain/hosts.ts';
import type { Variables } from './patience.ts';

export interface HttpProxy {
  /** Without its user and password, so it may be shown. */
  origin: string;
  /** The variable that named it. */
  variable: string;
  headers: { 'proxy-authorization'?: string };
}

/** The proxy on the way to a service, if there is one. */
export function proxyFor(service: string, env: Variables): HttpProxy | undefined {
  const url = new URL(service);
  const name = url.protocol === 'https:' ? 'https_proxy' : 'http_proxy';
  const variable = [name, name.toUpperCase()].find((each) => env[each]?.trim());
  const exceptions = (env.no_proxy || env.NO_PROXY || '').toLowerCase().split(/[,\s]+/);
  if (!variable || exceptions.some((exception) => exception && covers(exception, url))) return undefined;

  const { origin, hostname, username, password } = proxyUrl(String(env[variable]).trim(), variable);
  // Another machine would take the address for its own, and be handed a token that nothing encrypts.
  if (isLoopback(url.hostname) && !isLoopback(hostname)) return undefined;
  const login = Buffer.from(`${unescaped(username)}:${unescaped(password)}`).toString('base64');
  return { origin, variable, headers: username ? { 'proxy-authorization': `Basic ${login}` } : {} };
}

export function portOf({ port, protocol }: { port: string; protocol: string }): string {
  return port || (protocol === 'https:' ? '443' : '80');
}

function proxyUrl(typed: string, variable: string): URL {
  const whole = typed.includes('://') ? typed : `http://${typed}`;
  const url = URL.canParse(whole) ? new URL(whole) : undefined;
  // An unescaped "/" or "#" in a password would make a host and a port of what comes before it.
  if (url && /^https?:$/.test(url.protocol) && !`${url.pathname}${url.search}${url.hash}`.includes('@')) return url;
  throw new PlannerError('usage', `${variable} is not the URL of an HTTP proxy.`, {
    hint: 'Write it like http://user:password@proxy.example.com:3128, with %23 for a # and %2F for a / in the password.',
  });
}

function unescaped(text: string): string {
  try {
    return decodeURIComponent(text);
  } catch {
    return text;
  }
}

/** An entry of NO_PROXY is `*`, a range of addresses, or a host with all below it, perhaps on one port. */
function covers(exception: string, url: URL): boolean {
  const bare = (host: string): string => host.replace(/^\[|\]$/g, '');
  const host = bare(url.hostname);
  const [, network, bits] = /^(.+)\/(\d+)$/.exec(exception) ?? [];
  if (network) return isWithin(host, bare(network), Number(bits));
  const [, name = exception, port] = isIP(exception) ? [] : (/^(.+):(\d+)$/.exec(exception) ?? []);
  const domain = bare(name).replace(/^\*?\./, '');
  return (!port || port === portOf(url)) && (domain === '*' || `.${host}`.endsWith(`.${domain}`));
}

function isWithin(address: string, network: string, bits: number): boolean {
  const version = isIP(network);
  if (!version || version !== isIP(address) || bits > (version === 4 ? 32 : 128)) return false;
  const family = version === 4 ? 'ipv4' : 'ipv6';
  const range = new BlockList();
  range.addSubnet(network, bits, family);
  return range.check(address, family);
}
