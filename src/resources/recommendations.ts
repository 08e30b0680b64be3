import { recommendationRecord, routes, type SavedCells, savedCells } from '../api/routes/recommendations.ts';
import { recordResource } from './record.ts';
import type { View } from './view.ts';

export const recommendations = recordResource(recommendationRecord, {
  routes,
  calls: (api) => api.recommendations,
  key: { label: "The crop's name, with --provider", placeholder: 'CROP', field: 'crop' },
  nameOf: ({ cropName, providerName }) => `for ${cropName} at ${providerName}`,
  acrossRegions: ['providers'],
  columns: [
    { header: 'Plant', text: (each) => each.providerPlant },
    { header: 'Provider', text: (each) => each.providerName, shrinks: true },
    { header: 'Crop', text: (each) => each.cropName },
    { header: 'Message', text: (each) => each.message, shrinks: true },
  ],
});

const outcomes = ['created', 'updated', 'deleted', 'unchanged'] as const;

export const savedCellsView: View<SavedCells> = {
  noun: ['outcome', 'outcomes'],
  schema: savedCells,
  columns: outcomes.map((outcome) => ({ header: outcome, text: (counts) => counts[outcome] })),
};

export function savedCellsText(counts: SavedCells): string {
  return `saved (${outcomes.map((outcome) => `${counts[outcome]} ${outcome}`).join(', ')})`;
}
