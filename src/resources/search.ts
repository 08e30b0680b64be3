import { type Hit, hit } from '../api/routes/search.ts';
import { statusLabel } from '../domain/orders/status.ts';
import { statusTone } from './orders.ts';
import type { View } from './view.ts';

export const searchHits: View<Hit> = {
  noun: ['result', 'results'],
  schema: hit,
  columns: [
    { header: 'Kind', text: (hit) => hit.kind },
    { header: 'Number', text: (hit) => hit.number },
    { header: 'Title', text: (hit) => hit.title, shrinks: true },
    {
      header: 'Status',
      text: (hit) => (hit.status === null ? hit.statusName : statusLabel(hit.status)),
      tone: (hit) => statusTone(hit.status),
    },
    { header: 'Date', text: (hit) => hit.date?.slice(0, 10) },
    { header: 'Town', text: (hit) => hit.town, shrinks: true, optional: true },
  ],
};
