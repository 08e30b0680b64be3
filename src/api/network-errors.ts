import { PlannerError, systemCode } from '../domain/errors.ts';

const checkUrl = 'Check the URL, and that the service is running ("planner serve").';
export const mayHaveWorked = 'A change may still have been made: look before you try again.';

const causes: [codes: RegExp, cause: string, hint: string][] = [
  [/^ECONNREFUSED$/, 'the connection was refused', checkUrl],
  [/^(ENOTFOUND|EAI_AGAIN)$/, 'its host name was not found', 'Check the spelling of the URL, and your network.'],
  [/^(EHOSTUNREACH|ENETUNREACH)$/, 'there is no route to its host', 'Check your network, VPN or HTTPS_PROXY.'],
  [/^(ETIMEDOUT|UND_ERR_CONNECT_TIMEOUT)$/, 'it did not accept the connection in time', checkUrl],
  [/^UND_ERR_(HEADERS|BODY)_TIMEOUT$/, 'it did not answer in time', mayHaveWorked],
  [/^(ECONNRESET|EPIPE|UND_ERR_SOCKET)$/, 'the connection was cut', mayHaveWorked],
  [/CERT|SELF_SIGNED|UNABLE_TO_VERIFY/, 'its certificate was refused', 'For a company CA, set NODE_EXTRA_CA_CERTS.'],
  [/SSL|EPROTO/, 'the TLS handshake failed', 'Check whether the URL should start with http:// or https://.'],
];

export function networkError(error: unknown, url: string): PlannerError {
  if (error instanceof PlannerError) return error;
  const code = systemCode(error) ?? '';
  const [, cause = error instanceof Error ? error.message : String(error), hint = checkUrl] =
    causes.find(([codes]) => codes.test(code)) ?? [];
  return new PlannerError('unreachable', `No answer from ${url}: ${cause}${code && ` (${code})`}.`, {
    hint,
    cause: error,
  });
}
