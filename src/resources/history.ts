import { type HistoryEntry, historyEntry } from '../api/history.ts';
import { wallClock } from '../domain/days.ts';
import { type Column, joinText, type View } from './view.ts';

type Change = HistoryEntry['changes'][number];

function valueText(value: unknown): string {
  if (Array.isArray(value)) return value.map(valueText).join(', ') || 'none';
  if (typeof value !== 'object' || value === null) return String(value ?? 'none');
  return 'name' in value ? String(value.name) : JSON.stringify(value);
}

export function changeText({ field, from, to }: Change): string {
  return `${field}: ${from === null ? '' : `${valueText(from)} → `}${valueText(to)}`;
}

export const eventColumns: Column<HistoryEntry>[] = [
  { header: 'When (UTC)', text: (entry) => wallClock(entry.at) },
  { header: 'Action', text: (entry) => entry.action },
  { header: 'User', text: (entry) => entry.user, shrinks: true },
];

export const recordHistory: View<HistoryEntry> = {
  noun: ['entry', 'entries'],
  schema: historyEntry,
  columns: [
    ...eventColumns,
    {
      header: 'Changes',
      text: ({ reason, changes }) => joinText('; ', reason, ...changes.map(changeText)),
      shrinks: true,
    },
  ],
};
