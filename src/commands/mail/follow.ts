import type { Api } from '../../api/client.ts';
import type { Mail } from '../../api/routes/mail.ts';
import { watch } from '../../api/watch.ts';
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

function attempted(queued: Mail, api: Api): Promise<Mail> {
  const deadline = Date.now() + longestWait;
  return watch({
    first: queued,
    ask: () => api.mail.get({ id: queued.id }),
    hasEnded: ({ finishedAt, error }) => Boolean(finishedAt || error),
    hasLeft: () => Date.now() > deadline,
    hint: `When it is back, "planner mail show ${queued.id}" tells whether the mail was sent.`,
  });
}
