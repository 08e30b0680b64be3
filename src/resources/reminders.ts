import { type Reminder, reminder } from '../api/routes/documents.ts';
import type { View } from './view.ts';

const outcomes: Record<Reminder['outcome'], string> = {
  queued: 'queued',
  alreadyReminded: 'already reminded today',
  noAddress: 'no missing-checklist email',
};

export const reminders: View<Reminder> = {
  noun: ['provider', 'providers'],
  schema: reminder,
  columns: [
    { header: 'Provider', text: ({ provider }) => provider.name, shrinks: true },
    { header: 'Overdue', text: ({ overdue }) => overdue, align: 'right' },
    {
      header: 'Reminder',
      text: ({ outcome }) => outcomes[outcome],
      tone: ({ outcome }) => (outcome === 'noAddress' ? 'warning' : undefined),
    },
    { header: 'To', text: ({ to }) => to.join(', '), shrinks: true },
  ],
};
