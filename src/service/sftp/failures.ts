import { systemCode } from '../../domain/errors.ts';
import type { SftpServer } from '../../domain/jobs/connections.ts';
import { quoted, Setback } from '../runs/setback.ts';

export const placeOf = ({ host, port }: SftpServer): string => `${host}:${port}`;

export function wrongHostKey(server: SftpServer, type: string, fingerprint: string): Setback {
  const mend = `"planner settings set ${server.prefix}.hostKey ${fingerprint}"`;
  const [what, risk] =
    server.hostKeys.length === 0
      ? ['is not known yet', '']
      : ['has changed', ` Expected was ${server.hostKeys.join(' or ')}, so another machine may be answering.`];
  return new Setback(
    `The host key of ${placeOf(server)} ${what}: it shows the ${type} key ${fingerprint}.${risk} If the server's owner confirms that fingerprint, run ${mend}.`,
    'lasting',
  );
}

export function silence(server: SftpServer): Setback {
  return new Setback(`${placeOf(server)} did not answer for ${server.timeout / 1000} s.`, 'timeout');
}

export function dropped(server: SftpServer): Setback {
  return new Setback(`The connection to ${placeOf(server)} was dropped.`, 'passing');
}

export function connectionFailure(server: SftpServer, error: Error & { level?: string }): Setback {
  const { prefix, user } = server;
  const code = systemCode(error) ?? '';
  if (error.level === 'client-authentication') {
    const mend = `Check ${prefix}.user, and ${prefix}.password or ${prefix}.privateKey.`;
    return new Setback(`${placeOf(server)} refused the sign-in of ${user}. ${mend}`, 'lasting');
  }
  if (/^(ECONNRESET|EPIPE)$/.test(code) || /^Connection lost/.test(error.message)) return dropped(server);
  const cause =
    code === 'ECONNREFUSED'
      ? 'refused the connection'
      : /^(ENOTFOUND|EAI_AGAIN)$/.test(code)
        ? 'was not found by its name'
        : `could not be used: ${quoted(error.message)}`;
  return new Setback(`${placeOf(server)} ${cause}. Check ${prefix}.host and ${prefix}.port.`, 'passing');
}

export function unreadableKey({ prefix }: SftpServer, cause: string): Setback {
  const mend = `Give a private key in OpenSSH's format, and its ${prefix}.passphrase if it has one.`;
  return new Setback(`${prefix}.privateKey cannot be read: ${quoted(cause)}. ${mend}`, 'lasting');
}

/** The server's "no" to one request. The connection goes on. */
export class Refusal extends Setback {
  readonly isMissing: boolean;

  constructor(server: SftpServer, doing: string, error: Error & { code?: unknown }) {
    const known = { 2: 'there is no such file or folder', 3: `${server.user} lacks the permission` }[
      Number(error.code)
    ];
    // OpenSSH speaks version 3 of the protocol, which has no code for a full disk.
    const cause =
      known ?? `it answered ${quoted(error.message)}, as it does when its disk is full or the name is taken`;
    super(`Cannot ${doing} on ${placeOf(server)}: ${cause}.`, known ? 'lasting' : 'passing');
    this.isMissing = error.code === 2;
  }
}
