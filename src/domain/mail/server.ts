import { Problem } from '../fields.ts';
import { isLoopback } from '../hosts.ts';
import type { Settings } from '../settings.ts';
import { type Mailbox, mailboxOf, type Security } from './fields.ts';

export interface MailServer {
  host: string;
  port: number;
  security: Security;
  login?: { user: string; pass: string };
  sender: Mailbox;
}

const usualPorts: Record<Security, number> = { starttls: 587, tls: 465, none: 25 };

/** The server that the settings describe, or why no mail can go out with them. */
export function mailServerOf(settings: Settings): MailServer | Problem {
  const { 'mail.host': host, 'mail.security': security, 'mail.sender': sender } = settings;
  const { 'mail.user': user, 'mail.password': pass } = settings;
  if (!host) return new Problem('No mail server is set. Set one with "planner settings set mail.host HOST".');
  if (!sender) return new Problem('No sender is set. Set one with "planner settings set mail.sender EMAIL".');
  if (user && !pass)
    return new Problem('mail.user has no password. Give it with "planner settings set mail.password".');
  if (pass && !user)
    return new Problem('mail.password has no user. Give it with "planner settings set mail.user NAME".');
  if (pass && security === 'none' && !isLoopback(host)) {
    return new Problem(`The password would travel to ${host} in clear. Set mail.security to starttls or tls.`);
  }
  return {
    host,
    port: settings['mail.port'] ?? usualPorts[security],
    security,
    ...(user && pass && { login: { user, pass } }),
    sender: mailboxOf(sender),
  };
}
