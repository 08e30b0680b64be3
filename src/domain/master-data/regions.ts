import * as field from '../field-kinds.ts';

export const regions = { EMEA: 1, LAR: 2, NAR: 3, APC: 4 } as const;
export type Region = (typeof regions)[keyof typeof regions];
export const regionCodes = Object.values(regions);

const names = Object.keys(regions);
const words = { ...regions, 1: 1, 2: 2, 3: 3, 4: 4 } as const;

export function regionName(region: Region): string {
  return names[region - 1] ?? String(region);
}

export const regionField = field.parsed<Region>(
  { label: 'Region', placeholder: 'NAME', choices: names },
  (word) => field.lookUp(word, words) ?? field.notOneOf(word, names),
);

export const regionFilter = field.parsed<Region | 'all'>(
  { label: 'Region', help: 'your current one by default', placeholder: 'NAME', choices: [...names, 'all'] },
  (word) => field.lookUp(word, { ...words, all: 'all' } as const) ?? field.notOneOf(word, [...names, 'all']),
);
