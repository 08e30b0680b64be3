import * as field from '../field-kinds.ts';
import * as nested from '../nested-fields.ts';
import { cropField } from './crops.ts';
import { providerField } from './providers.ts';

export const recommendationFields = {
  provider: providerField({ required: true }),
  crop: cropField({ required: true }),
  message: field.text({ label: 'Message', help: 'at most 350 characters', required: true, max: 350 }),
};

const mostCells = 5000;

/** Cells of the board. An empty message empties its cell, and the version 0 says that the cell was empty when read. */
export const boardCells = nested.rows(
  {
    ...recommendationFields,
    message: { ...recommendationFields.message, required: false },
    version: field.integer({ label: 'Version' }),
  },
  { label: 'Recommendations', required: true, max: mostCells, tooMany: `Must hold at most ${mostCells} cells.` },
);
