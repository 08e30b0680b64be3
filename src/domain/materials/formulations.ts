import * as field from '../field-kinds.ts';

/** With the spec's codes. */
export const formulations = {
  SMARTTABS: 0,
  PROTABS_YELLOW: 1,
  POUCHES: 2,
  PROTABS_PINK: 4,
  XEDATHANE: 6,
  ECOFOG: 7,
} as const;
export type Formulation = keyof typeof formulations;
export const formulationNames = Object.keys(formulations) as Formulation[];

export const formulationField = field.choice(formulationNames, {
  label: 'Formulation',
  aliases: {
    SMARTABS: 'SMARTTABS',
    YELLOW_PROTABS: 'PROTABS_YELLOW',
    PINK_PROTABS: 'PROTABS_PINK',
    ...Object.fromEntries(formulationNames.map((name) => [formulations[name], name])),
  },
});

export const levels = ['LOW', 'MEDIUM', 'HIGH'] as const;
export type Level = (typeof levels)[number];

export const levelField = field.choice(levels, { label: 'Rate', placeholder: 'LEVEL' });
