import { type Hit, hit } from '../api/routes/search.ts';
import { statusLabel } from '../domain/orders/status.ts';
import { searchTerms } from '../domain/search.ts';
import { anyOf } from '../domain/text.ts';
import { statusTone } from './orders.ts';
import { joinText, type View } from './view.ts';

export const searchHits: View<Hit> = {
  noun: ['result', 'results'],
  schema: hit,
  columns: [
    { header: 'Kind', text: (hit) => hit.kind },
    { header: 'Number', text: (hit) => hit.number },
    { header: 'Title', text: (hit) => joinText(' · ', hit.archive, hit.title), shrinks: true },
    {
      header: 'Status',
      text: (hit) => (hit.status === null ? hit.statusName : statusLabel(hit.status)),
      tone: (hit) => statusTone(hit.status),
    },
    { header: 'Date', text: (hit) => hit.date?.slice(0, 10) },
    { header: 'Town', text: (hit) => hit.town, shrinks: true, optional: true },
  ],
};

export const noResult = 'No result found';

export const suggesting = (name: string): string => `Did you mean ${name}?`;

/** Of several numbers, some of which were found: a warning that names the others. */
export function missingNumbers(text: string, hits: Hit[]): string | undefined {
  const found = new Set(hits.filter(({ exact }) => exact).map(({ number }) => Number(number)));
  const missing = searchTerms(text).numbers.filter((number) => !found.has(number));
  return found.size > 0 && missing.length > 0 ? `${noResult} for ${anyOf(missing.map(String))}` : undefined;
}
