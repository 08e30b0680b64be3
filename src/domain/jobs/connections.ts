import { Problem } from '../fields.ts';
import { isLoopback } from '../hosts.ts';
import type { Settings } from '../settings.ts';
import type { JobName } from './jobs.ts';
import { fingerprintsOf } from './setting-fields.ts';
import { type SyncTarget, syncNames } from './sync.ts';

// What the settings say about each other system, or why it cannot be reached with them.

export interface SftpServer {
  /** What its settings begin with. */
  prefix: 'inbox' | 'afic';
  host: string;
  port: number;
  user: string;
  password?: string;
  privateKey?: string;
  passphrase?: string;
  hostKeys: string[];
  timeout: number;
}

export interface Inbox {
  folder: string;
  server?: SftpServer;
}

export interface SyncEndpoint {
  url: string;
  token: string | null;
  timeout: number;
}

const lacking = (what: string, setting: string): Problem =>
  new Problem(`${what} is not set up. Set it with "planner settings set ${setting}".`);

const timeoutOf = (settings: Settings): number => settings['integrations.timeoutSeconds'] * 1000;

function sftpServerOf(prefix: SftpServer['prefix'], what: string, settings: Settings): SftpServer | Problem {
  const [host, user] = [settings[`${prefix}.host`], settings[`${prefix}.user`]];
  const password = settings[`${prefix}.password`] ?? undefined;
  const privateKey = settings[`${prefix}.privateKey`] ?? undefined;
  if (!host) return lacking(what, `${prefix}.host HOST`);
  if (!user) return lacking(`${what}'s user`, `${prefix}.user NAME`);
  if (!password && !privateKey) {
    return lacking(
      `${what}'s sign-in`,
      `${prefix}.password" or "planner settings set ${prefix}.privateKey --value-stdin`,
    );
  }
  return {
    prefix,
    host,
    port: settings[`${prefix}.port`],
    user,
    password,
    privateKey,
    passphrase: settings[`${prefix}.passphrase`] ?? undefined,
    hostKeys: fingerprintsOf(settings[`${prefix}.hostKey`]),
    timeout: timeoutOf(settings),
  };
}

export function aficServerOf(settings: Settings): SftpServer | Problem {
  return sftpServerOf('afic', 'The AFIC export', settings);
}

export function inboxOf(settings: Settings): Inbox | Problem {
  const folder = settings['inbox.folder'];
  if (!folder) return lacking('The inbox of SAP extracts', 'inbox.folder FOLDER');
  if (settings['inbox.host']) {
    const server = sftpServerOf('inbox', 'The SFTP inbox', settings);
    return server instanceof Problem ? server : { folder, server };
  }
  // A service and a command do not start in the same folder.
  return /^([/\\]|[a-z]:[/\\])/i.test(folder)
    ? { folder }
    : new Problem(`The inbox "${folder}" is not a whole path. Set inbox.folder to one, such as /srv/sap.`);
}

export function whyNotSetUp(job: JobName, settings: Settings): string | undefined {
  const found = job === 'afic' ? aficServerOf(settings) : inboxOf(settings);
  return found instanceof Problem ? found.message : undefined;
}

export function syncEndpointOf(target: SyncTarget, settings: Settings): SyncEndpoint | Problem {
  const prefix = target === 'strella' ? 'strella' : 'orderSync';
  const [url, token] = [settings[`${prefix}.url`], settings[`${prefix}.token`]];
  if (!url) return lacking(syncNames[target], `${prefix}.url URL`);
  const { protocol, hostname } = new URL(url);
  if (token && protocol === 'http:' && !isLoopback(hostname)) {
    return new Problem(`The token would travel to ${hostname} in clear. Set ${prefix}.url to an https URL.`);
  }
  if (token && !/^[ -~]+$/.test(token)) {
    return new Problem(`${prefix}.token has a line break or another character that no header takes. Set it again.`);
  }
  return { url, token, timeout: timeoutOf(settings) };
}
