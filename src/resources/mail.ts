import { type MailStatus, mail, mailFilters, mailSorts } from '../api/routes/mail.ts';
import { wallClock } from '../domain/days.ts';
import { joinText, resource, type Tone } from './view.ts';

const tones: Record<MailStatus, Tone> = {
  waiting: 'active',
  sending: 'active',
  held: 'warning',
  sent: 'good',
  partial: 'warning',
  failed: 'bad',
  withdrawn: 'muted',
};

export const outbox = resource({
  noun: ['mail', 'mails'],
  schema: mail,
  filters: mailFilters,
  sorts: mailSorts,
  defaultSort: { field: 'id', dir: 'desc' },
  page: (api) => api.mail.page,
  columns: [
    { header: 'Id', text: ({ id }) => id, align: 'right' },
    { header: 'Queued (UTC)', text: ({ createdAt }) => wallClock(createdAt) },
    { header: 'Status', text: ({ status }) => status, tone: ({ status }) => tones[status] },
    { header: 'To', text: ({ to }) => to.join(', '), shrinks: true },
    { header: 'Subject', text: ({ subject }) => subject, shrinks: true },
    { header: 'Why', text: ({ error }) => error, shrinks: true },
  ],
  details: (item) => [
    {
      title: `Mail ${item.id}`,
      lines: [
        { label: 'Subject', text: item.subject },
        { label: 'Attached', text: item.attachments.join(', ') },
        { label: 'Status', text: item.status, tone: tones[item.status] },
        { label: 'Why', text: item.error },
        { label: 'Attempts', text: item.attempts },
        { label: 'Queued (UTC)', text: wallClock(item.createdAt) },
        { label: 'Next attempt', text: wallClock(item.nextAttemptAt) },
        { label: 'Ended', text: wallClock(item.finishedAt) },
        { label: 'Message-ID', text: item.messageId },
      ],
    },
    {
      title: 'Recipients',
      lines: item.recipients.map(({ address, status, reply }) => ({
        label: status,
        text: joinText('  ', address, reply),
      })),
    },
    {
      title: 'Text',
      lines: item.text
        .trimEnd()
        .split(/\r?\n/)
        .map((line) => ({ label: '', text: line || ' ' })),
    },
  ],
});
