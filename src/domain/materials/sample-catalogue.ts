import type { MaterialType } from './calculation.ts';
import type { Material, MaterialKey } from './catalogue.ts';
import type { Formulation, Level } from './formulations.ts';

// Invented for trials. None of these numbers comes from a product label.

export const crops = ['APPLE', 'PEAR', 'CHERRY', 'BLUEBERRY'] as const;

/** Grams of product a cubic metre. Every formulation with levels shares them; SmartTabs take the middle one. */
export const sampleRates: Record<'APPLE' | 'PEAR', Record<Level, string>> = {
  APPLE: { LOW: '0.03', MEDIUM: '0.05', HIGH: '0.07' },
  PEAR: { LOW: '0.01', MEDIUM: '0.02', HIGH: '0.04' },
};

const rows: [Formulation, MaterialType, name: string, contentSize: string][] = [
  ['POUCHES', 'POUCH', 'pouch 25 g', '25'],
  ['POUCHES', 'POUCH', 'pouch 10 g', '10'],
  ['POUCHES', 'POUCH', 'pouch 4 g', '4'],
  ['POUCHES', 'POUCH', 'pouch 1.5 g', '1.5'],
  ['SMARTTABS', 'TABS', 'SmartTab 1 g', '1'],
  ['SMARTTABS', 'ACTIVATOR', 'SmartTab activator', '20'],
  ['PROTABS_YELLOW', 'PROTABS', 'yellow ProTab 1.25 g', '1.25'],
  ['PROTABS_YELLOW', 'ACTIVATOR', 'yellow ProTab activator', '25'],
  ['PROTABS_YELLOW', 'PROPACK', 'yellow ProPack', '50'],
  ['PROTABS_PINK', 'PROTABS', 'pink ProTab 4 g', '4'],
  ['PROTABS_PINK', 'ACTIVATOR', 'pink ProTab activator', '10'],
  ['PROTABS_PINK', 'PROPACK', 'pink ProPack', '30'],
];

export const sampleMaterials = rows.map(
  ([formulation, materialType, name, contentSize], index): Omit<Material, 'id'> => ({
    number: `SAMPLE-${String(index + 1).padStart(2, '0')}`,
    name: `Sample ${name}`,
    materialType,
    formulation,
    contentSize,
    unit: materialType === 'ACTIVATOR' || materialType === 'PROPACK' ? 'packs' : 'g',
    basis: 'sample',
  }),
);
