import { queueMail } from '../../src/service/mail/outbox.ts';
import { drainRuns } from '../../src/service/runs/drain.ts';
import { openCompany } from '../support/company.ts';
import { openSmtp } from '../support/smtp.ts';

export const letter = { to: ['ana@example.com'], subject: 'Order 100001', text: 'It is done.\n' };

/** A workspace and a mail server that it does not know yet. Its clock stands at 08:00 UTC until `pass` moves it. */
export async function openOutbox(dialect, smtpOptions = {}) {
  let now = Date.parse('2026-09-14T08:00:00Z');
  const clock = () => new Date(now);
  const company = await openCompany({ dialect, clock });
  const { database, api } = company;
  const smtp = await openSmtp(smtpOptions);
  return {
    ...company,
    smtp,
    clock,
    pass(minutes) {
      now += minutes * 60_000;
    },
    queue: (changes = {}) => database.write((tx) => queueMail(tx, { ...letter, ...changes }, clock())),
    drain: () => drainRuns(database, clock),
    mail: (id = 1) => api.mail.get({ id }),
  };
}

/** `openOutbox`, with the server in the settings. */
export async function openSendingOutbox(dialect, settings = {}, smtpOptions = {}) {
  const outbox = await openOutbox(dialect, smtpOptions);
  await outbox.smtp.serveFor(outbox.api, settings);
  return outbox;
}
