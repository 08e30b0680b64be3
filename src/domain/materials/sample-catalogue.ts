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

/** The DPA that a bin takes. The varieties are invented too, so that no real one is given a made-up dose. */
export const sampleVarietyGroups = {
  APPLE: { name: 'Sample apples', variety: 'Sample apple', oz: '1.5', ml: '45' },
  PEAR: { name: 'Sample pears', variety: 'Sample pear', oz: '1', ml: '30' },
};

type Row = [MaterialType, Formulation | null, name: string, contentSize: string, unit: string, key?: MaterialKey];

const rows: Row[] = [
  ['POUCH', 'POUCHES', 'pouch 25 g', '25', 'g'],
  ['POUCH', 'POUCHES', 'pouch 10 g', '10', 'g'],
  ['POUCH', 'POUCHES', 'pouch 4 g', '4', 'g'],
  ['POUCH', 'POUCHES', 'pouch 1.5 g', '1.5', 'g'],
  ['TABS', 'SMARTTABS', 'SmartTab 1 g', '1', 'g'],
  ['ACTIVATOR', 'SMARTTABS', 'SmartTab activator', '20', 'packs'],
  ['PROTABS', 'PROTABS_YELLOW', 'yellow ProTab 1.25 g', '1.25', 'g'],
  ['ACTIVATOR', 'PROTABS_YELLOW', 'yellow ProTab activator', '25', 'packs'],
  ['PROPACK', 'PROTABS_YELLOW', 'yellow ProPack', '50', 'packs'],
  ['PROTABS', 'PROTABS_PINK', 'pink ProTab 4 g', '4', 'g'],
  ['ACTIVATOR', 'PROTABS_PINK', 'pink ProTab activator', '10', 'packs', 'blisterx10'],
  ['PROPACK', 'PROTABS_PINK', 'pink ProPack', '30', 'packs'],
  ['ACTIMIST', null, 'ActiMist', '1', 'units', 'actimist'],
  ['ACTIMIST', null, 'ActiMist FDL', '1', 'units', 'actimistFdl'],
  ['ACTIMIST', null, 'ActiMist PYR', '1', 'units', 'actimistPyr'],
  ['ACTIMIST', null, 'ActiMist PYR for AU', '1', 'units', 'actimistAu'],
  ['ACTIMIST_ACADEMY', null, 'ActiMist Academy', '1', 'units', 'actimistAcademy'],
  ['OTHER', null, 'heating block', '1', 'units', 'heatingBlock'],
  ['OTHER', null, 'reusable heating block', '1', 'units', 'reusableHeatingBlock'],
  ['OTHER', null, 'propylene glycol', '1', 'units', 'propyleneGlycol'],
  ['OTHER', null, 'clear tubing', '1', 'units', 'clearTubing'],
  ['OTHER', null, 'black tubing', '1', 'units', 'blackTubing'],
  ['ACTIMIST_DPA', null, 'DPA in gallons', '1', 'gal', 'dpaGallons'],
  ['ACTIMIST_DPA', null, 'DPA in litres', '1', 'L', 'dpaLitres'],
  ['ECOFOG', 'ECOFOG', 'EcoFog FDL', '1', 'L', 'ecoFogFdl'],
  ['ECOFOG', 'ECOFOG', 'EcoFog PYR', '1', 'L', 'ecoFogPyr'],
  ['ECOFOG', 'ECOFOG', 'EcoFog DPA', '1', 'L', 'ecoFogDpa'],
  ['ECOFOG', 'ECOFOG', 'EcoFog ETH', '1', 'L', 'ecoFogEth'],
  ['ECOFOG', 'ECOFOG', 'EcoFog TBZ', '1', 'L', 'ecoFogTbz'],
  ['XEDATHANE', 'XEDATHANE', 'Xedathane', '1', 'L', 'xedathane'],
  ['HARVISTA', null, 'Harvista pail', '1', 'pails', 'harvistaPail'],
  ['HARVISTA', null, 'Harvista kit', '1', 'kits'],
  ['HARVISTA', null, 'Harvista pouch', '1', 'pouches'],
  ['FUNGICIDES', null, 'fungicide can', '1', 'cans'],
];

export const sampleMaterials = rows.map(
  ([materialType, formulation, name, contentSize, unit, key], index): Omit<Material, 'id'> => ({
    key: key ?? null,
    number: `SAMPLE-${String(index + 1).padStart(2, '0')}`,
    name: `Sample ${name}`,
    materialType,
    formulation,
    contentSize,
    unit,
    basis: 'sample',
  }),
);
