import { setTimeout as pause } from 'node:timers/promises';
import type { Api } from '../../api/client.ts';
import type { Mail } from '../../api/routes/mail.ts';
import { PlannerError } from '../../domain/errors.ts';
import { outbox } from '../../resources/mail.ts';
import type { Context } from '../kit/command.ts';

const longestWait = 90_000;

/** Waits for the next attempt at a mail, and tells how it went. */
export async function follow(queued: Mail, context: Context): Promise<void> {
  const { print } = context;
  await print.saved(outbox, print.isDryRun ? queued : await delivered(queued, context), `Mail ${queued.id}`, 'sent');
}

/** Waits for the next attempt at a mail, and fails unless every recipient has it then. */
export async function delivered(queued: Mail, { api, print }: Context): Promise<Mail> {
  const mail = await print.progress('Sending', () => attempted(queued, api));
  if (mail.status === 'sent') return mail;

  const what = mail.status === 'partial' ? 'was sent only in part' : 'was not sent';
  const stays = mail.finishedAt ? '' : 'It stays in the outbox. ';
  throw new PlannerError(
    mail.status === 'partial' ? 'partial' : 'failed',
    `Mail ${mail.id} ${what}. ${mail.error ?? `No attempt ended within ${longestWait / 1000} seconds.`}`,
    { hint: `${stays}See "planner mail show ${mail.id}".` },
  );
}

async function attempted(queued: Mail, api: Api): Promise<Mail> {
  const deadline = Date.now() + longestWait;
  let mail = queued;
  for (let wait = 20; !mail.finishedAt && !mail.error && Date.now() < deadline; wait = Math.min(wait * 2, 500)) {
    await pause(wait);
    mail = await api.mail.get({ id: mail.id });
  }
  return mail;
}
