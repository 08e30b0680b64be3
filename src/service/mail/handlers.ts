import type { Recipient } from '../../api/routes/mail.ts';
import { PlannerError } from '../../domain/errors.ts';
import { Problem } from '../../domain/fields.ts';
import { mailServerOf } from '../../domain/mail/server.ts';
import type { Reader } from '../db/database.ts';
import { fromJson } from '../db/values.ts';
import type { Handlers } from '../handlers.ts';
import { restartRun } from '../runs/due.ts';
import { loadSettings } from '../settings/store.ts';
import { queueMail } from './outbox.ts';
import { findMail, type MailRow, mailPage, presentMail } from './read.ts';

export const handlers: Handlers<'mail'> = {
  page: (input, { db }) => mailPage(db, input),
  get: async ({ id }, { db }) => presentMail(await findMail(db, id)),

  retry: ({ id }, { write, now }) =>
    write(async (tx) => {
      const mail = await findMail(tx, id);
      requireUnsent(mail);
      await requireServer(tx);
      if (mail.state === 'running' || !(await restartRun(tx, { id: mail.runId, state: mail.state }, now))) {
        throw new PlannerError('conflict', `Mail ${id} is being sent.`, { hint: `See "planner mail show ${id}".` });
      }
      // Read again now that the run is locked: an attempt may have ended since.
      const recipients = fromJson<Recipient[]>((await findMail(tx, id)).recipients).map((each) =>
        each.status === 'sent' ? each : { ...each, status: 'pending', reply: null },
      );
      await tx
        .updateTable('mail')
        .set({ recipients: JSON.stringify(recipients) })
        .where('id', '=', id)
        .execute();
      return presentMail(await findMail(tx, id));
    }),

  test: ({ to }, { write, now, caller }) =>
    write(async (tx) => {
      await requireServer(tx);
      const text = `${caller.username} sent this to check that planner can send mail. It can.\n`;
      const id = await queueMail(tx, { to: to ? [to] : [], subject: 'A test mail from planner', text }, now);
      return presentMail(await findMail(tx, id));
    }),
};

function requireUnsent({ id, status, confidential, finishedAt, withdrawn }: MailRow): void {
  if (status === 'sent') throw new PlannerError('invalid', `Mail ${id} has already been sent.`);
  if (withdrawn) {
    throw new PlannerError(
      'invalid',
      `Mail ${id} is out of date: its order has changed, or a newer mail replaced it.`,
      {
        hint: '"planner mail list --search TEXT" finds the newer one, if there is one.',
      },
    );
  }
  if (confidential && finishedAt) {
    throw new PlannerError('invalid', `Mail ${id} held a secret, which was erased when the mail was given up.`, {
      hint: 'Have its recipient ask for a new one.',
    });
  }
}

async function requireServer(db: Reader): Promise<void> {
  const server = mailServerOf(await loadSettings(db));
  if (server instanceof Problem) throw new PlannerError('invalid', server.message);
}
