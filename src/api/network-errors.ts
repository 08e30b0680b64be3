import { PlannerError, systemCode } from '../domain/errors.ts';
import type { HttpProxy } from './http/proxy.ts';

/** No connection could be opened, to the service or to `proxy`. */
export class NotConnected extends Error {
  constructor(
    cause: unknown,
    readonly proxy: HttpProxy | undefined,
  ) {
    super('No connection', { cause });
  }
}

const checkUrl = 'Check the URL, and that the service is running ("planner serve").';
const checkNetwork = 'Check your network and VPN. If your network needs a proxy, set HTTPS_PROXY.';
const offline =
  'Remote server seems to be offline, please check your internet connection or retry in few minutes. ' +
  'If your network needs a VPN, connect it; if it needs a proxy, set HTTPS_PROXY.';
const trustIt = "If it is your company's own, set NODE_EXTRA_CA_CERTS to a PEM file with its certificate.";
const renewIt = "Check this machine's clock. If that is right, whoever runs the service must replace the certificate.";
const waitLonger = 'Try again, or wait longer with --timeout SECONDS.';

const causes: [codes: RegExp, cause: string, hint: string][] = [
  [/^ECONNREFUSED$/, 'the connection was refused', checkUrl],
  [/^ENOTFOUND$/, 'its host name was not found in DNS', `Check the spelling of the URL. ${checkNetwork}`],
  [/^EAI_/, 'the DNS server did not answer for its host name', offline],
  [/^(EHOSTUNREACH|ENETUNREACH)$/, 'there is no route to its host', offline],
  [/^(ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/, 'the connection timed out', `${checkUrl} ${offline}`],
  [/^(ERR_SOCKET_TIMEOUT|UND_ERR_(HEADERS|BODY)_TIMEOUT)$/, 'it did not answer in time', waitLonger],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET|UND_ERR_RES_CONTENT_LENGTH_MISMATCH)$/, 'the connection was cut', 'Try again.'],
  [/^CERT_HAS_EXPIRED$/, 'its TLS certificate has expired', renewIt],
  [/^CERT_NOT_YET_VALID$/, 'its TLS certificate is not valid yet', renewIt],
  [/ALTNAME_INVALID$/, 'its TLS certificate is for another host name', 'Use the name that the certificate is for.'],
  [/SELF_SIGNED|^UNABLE_TO_(VERIFY|GET_ISSUER)/, 'its TLS certificate is from an unknown authority', trustIt],
  [/CERT|^INVALID_(CA|PURPOSE)$/, 'its TLS certificate was refused', 'Tell whoever runs the service.'],
  [/SSL|TLS|EPROTO/, 'the TLS handshake failed', 'Check whether the URL should start with http:// or https://.'],
  [/^HPE_/, 'it does not speak HTTP', "Check the URL's port, and whether it should start with https://."],
];

/** The code of a system error, from under whatever wraps it. */
export function networkCode(error: unknown): string {
  if (error instanceof NotConnected) return networkCode(error.cause);
  if (error instanceof PlannerError) return '';
  if (error instanceof Error && error.name === 'HTTPParserError') return systemCode(error) ?? 'HPE_INVALID';
  return systemCode(error) ?? '';
}

export function networkError(error: unknown, url: string): PlannerError {
  const [cause, proxy] = error instanceof NotConnected ? [error.cause, error.proxy] : [error];
  if (cause instanceof PlannerError) return cause;
  const code = networkCode(cause);
  const [, why = cause instanceof Error ? cause.message : String(cause), hint = checkUrl] =
    causes.find(([codes]) => codes.test(code)) ?? [];
  const silent = proxy ? `the proxy ${proxy.origin}, on the way to ${url}` : url;
  return new PlannerError('unreachable', `No answer from ${silent}: ${why}${code && ` (${code})`}.`, {
    hint: proxy && hint !== trustIt ? checkProxy(proxy) : hint,
    cause,
  });
}

function checkProxy({ variable }: HttpProxy): string {
  return `Check ${variable}. To go round the proxy, add the service's host to NO_PROXY.`;
}

export function proxyRefusal(status: number, proxy: HttpProxy, host: string): PlannerError {
  const { origin, variable, headers } = proxy;
  if (status !== 407) {
    const failed = status >= 500 ? 'could not reach' : 'refused to connect to';
    return new PlannerError('unreachable', `The proxy ${origin} ${failed} ${host} (HTTP ${status}).`, {
      hint: checkProxy(proxy),
    });
  }
  const what = headers['proxy-authorization'] ? 'refused its user and password' : 'asks for a user and password';
  return new PlannerError('unreachable', `The proxy ${origin} ${what} (HTTP 407).`, {
    hint: `Give them in ${variable}, like http://user:password@proxy.example.com:3128.`,
  });
}
