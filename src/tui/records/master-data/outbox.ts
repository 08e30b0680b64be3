import type { Mail } from '../../../api/routes/mail.ts';
import { outbox } from '../../../resources/mail.ts';
import { untitledDetails } from '../../../resources/view.ts';
import { type ListDescription, pagedList } from '../description.ts';
import { eachRow } from '../each-row.ts';

export function mailList(): ListDescription<Mail> {
  return pagedList(outbox, {
    title: 'Outbox',
    command: 'mail',
    get: (api, { id }) => api.mail.get({ id }),
    details: (mail) => untitledDetails(outbox, mail),
    actions: {
      retryMail: eachRow({
        verb: 'retry',
        done: 'queued again',
        help: 'Retry mails',
        whyNot: ({ status }) => status === 'sent' && 'It has already been sent.',
        send: (api, { id }) => api.mail.retry({ id }),
        command: ([first, ...more]) => (first && more.length === 0 ? ['mail', 'retry', String(first.id)] : undefined),
      }),
    },
  });
}
