import { commentRecord, routes } from '../api/routes/comments.ts';
import { commentSlots } from '../domain/master-data/comments.ts';
import { recordResource } from './record.ts';

export const comments = recordResource(commentRecord, {
  routes,
  calls: (api) => api.comments,
  key: { label: 'The language, with --country', placeholder: 'LANGUAGE', field: 'language' },
  nameOf: ({ language, countryCode }) => `"${language}" of ${countryCode}`,
  acrossRegions: ['countries'],
  columns: [
    { header: 'Country', text: (each) => each.countryCode },
    { header: 'Language', text: (each) => each.language },
    { header: 'Slots used', text: (each) => `${each.commentsTemplates.filter(Boolean).length} of ${commentSlots}` },
  ],
  moreLines: (each) => each.commentsTemplates.map((text, index) => ({ label: String(index + 1), text })),
});
