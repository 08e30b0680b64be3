import { proxyFor } from '../api/http/proxy.ts';
import type { Env } from '../profiles/home.ts';
import type { ServiceTarget } from '../profiles/target.ts';

/** What a run sends that no report may hold. */
export function secretsOf({ token = '', login, url }: ServiceTarget, env: Env): string[] {
  return [token, login?.password ?? '', ...proxySecrets(url, env)].flatMap(spellings);
}

function proxySecrets(url: string, env: Env): string[] {
  const login = proxyFor(url, env)?.headers['proxy-authorization']?.replace('Basic ', '');
  return login ? [login, Buffer.from(login, 'base64').toString().replace(/^.*?:/s, '')] : [];
}

/** As it was sent, and as a service that echoes it may spell it. */
export function spellings(secret: string): string[] {
  const inJson = (text: string): string => JSON.stringify(text).slice(1, -1);
  const base64 = Buffer.from(secret).toString('base64').replace(/=+$/, '');
  return [secret, inJson(secret), inJson(inJson(secret)), encodeURIComponent(secret.toWellFormed()), base64];
}
