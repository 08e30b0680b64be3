import { once } from 'node:events';
import { buffer } from 'node:stream/consumers';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { onTestFinished } from 'vitest';

/** What a rule of `openSmtp` throws to refuse. */
export const reply = (responseCode, text) => Object.assign(new Error(text), { responseCode });

/**
 * A real SMTP server on loopback. `inbox` holds what it accepted, parsed, with the envelope's recipients as `rcpt`.
 * A test may set `rules.login`, `rules.recipient` and `rules.message` at any time, to refuse or to stall.
 */
export async function openSmtp(options = {}) {
  const inbox = [];
  const rules = {};
  const answer = (done, work) => void work().then((value) => done(null, value), done);
  const server = new SMTPServer({
    authOptional: true,
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onAuth: (login, _session, done) =>
      answer(done, async () => {
        await rules.login?.(login);
        return { user: login.username };
      }),
    onRcptTo: ({ address }, _session, done) => answer(done, async () => void (await rules.recipient?.(address))),
    onData: (stream, { envelope, user }, done) =>
      answer(done, async () => {
        const rcpt = envelope.rcptTo.map(({ address }) => address);
        const mail = { ...(await simpleParser(await buffer(stream))), rcpt, user };
        await rules.message?.(mail);
        inbox.push(mail);
      }),
    ...options,
  });
  // A client that hangs up is an error to the server, and expected here.
  server.on('error', () => undefined);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.server.address();
  const close = () => new Promise((resolve) => server.close(resolve));
  onTestFinished(close);

  /** Makes it the mail server of a workspace. */
  async function serveFor(api, others = {}) {
    const settings = {
      'mail.port': port,
      'mail.security': 'none',
      'mail.sender': 'Planner <planner@example.com>',
      ...others,
      'mail.host': '127.0.0.1',
    };
    for (const [key, value] of Object.entries(settings)) await api.settings.set({ key, value });
  }
  return { port, inbox, rules, close, serveFor };
}
