import { domainToASCII } from 'node:url';
import { createTransport } from 'nodemailer';
import type { MailServer } from '../../domain/mail/server.ts';
import type { WholeFile } from '../whole-file.ts';

interface Message {
  /** Everyone whom the header names. */
  to: string[];
  subject: string;
  text: string;
  attachments: WholeFile[];
  messageId: string;
  date: Date;
  /** A server may quote the text that it refuses, so of such a reply only the code is kept. */
  confidential: boolean;
}

/** Why a recipient did not get the mail. `settings` and `outage` would stop any other mail too. */
export interface Refusal {
  cause: 'temporary' | 'permanent' | 'settings' | 'outage';
  reply: string;
}

/** What nodemailer adds to an error. */
interface SmtpError extends Error {
  code?: string;
  command?: string;
  response?: string;
  responseCode?: number;
  recipient?: string;
  rejectedErrors?: SmtpError[];
}

const signInRequired = 530;
const longestReply = 500;

/** Hands a message over for `recipients`, and gives the refusal of each who did not get it. */
export async function deliver(
  server: MailServer,
  { confidential, ...message }: Message,
  recipients: string[],
  signal: AbortSignal,
): Promise<Map<string, Refusal>> {
  const { host, port, security, login, sender } = server;
  const transport = createTransport({
    // nodemailer asks DNS even for "localhost", and a password in clear must not depend on the answer.
    host: host === 'localhost' && security === 'none' ? '127.0.0.1' : host,
    port,
    secure: security === 'tls',
    requireTLS: security === 'starttls',
    ignoreTLS: security === 'none',
    auth: login,
    dnsTimeout: 10_000,
    connectionTimeout: 10_000,
    greetingTimeout: 15_000,
    socketTimeout: 60_000,
    disableFileAccess: true,
    disableUrlAccess: true,
  });
  const attachments = message.attachments.map(({ name, contentType, content }) => ({
    filename: name,
    contentType,
    content: Buffer.from(content),
  }));
  const mail = { ...message, attachments, from: sender, envelope: { from: sender.address, to: recipients }, signal };
  const { rejected = [], failure } = await transport.sendMail(mail).then(
    (info) => ({ rejected: (info as Partial<SmtpError>).rejectedErrors, failure: undefined }),
    (error: SmtpError) => ({ rejected: error.rejectedErrors, failure: error }),
  );

  const refusals = new Map<string, Refusal>();
  for (const address of recipients) {
    const error = rejected.find(({ recipient = '' }) => onTheWire(recipient) === onTheWire(address)) ?? failure;
    if (error) refusals.set(address, { cause: causeOf(error), reply: replyOf(error, server, confidential) });
  }
  return refusals;
}

/** nodemailer reports an address as it sent it: perhaps quoted, and with its domain in Punycode. */
function onTheWire(address: string): string {
  const [local = '', domain = ''] = address.split('@');
  return `${local.replaceAll('"', '')}@${domainToASCII(domain)}`;
}

function causeOf({ code, command, responseCode = 0 }: SmtpError): Refusal['cause'] {
  const isAboutMail = code === 'EMESSAGE' || command === 'RCPT TO' || command === 'DATA';
  if (responseCode < 500) return isAboutMail ? 'temporary' : 'outage';
  return isAboutMail && responseCode !== signInRequired ? 'permanent' : 'settings';
}

function replyOf(error: SmtpError, { host, port, login }: MailServer, confidential: boolean): string {
  const { command, response, responseCode, message } = error;
  const said = confidential && command === 'DATA' && responseCode ? String(responseCode) : (response ?? message);
  const hidden = (login ? formsOfPassword(login) : []).reduce((text, form) => text.replaceAll(form, '[hidden]'), said);
  const line = hidden
    .replace(/\p{Cc}+/gu, ' ')
    .slice(0, longestReply)
    .toWellFormed()
    .trim();
  return response
    ? `${host}:${port} answered ${command} with "${line}".`
    : `No mail got through to ${host}:${port}: ${line}.`;
}

/** As AUTH PLAIN and AUTH LOGIN send it, and as it is: a server may quote any of them. */
function formsOfPassword({ user, pass }: NonNullable<MailServer['login']>): string[] {
  return [...[`\0${user}\0${pass}`, pass].map((text) => Buffer.from(text).toString('base64')), pass];
}
