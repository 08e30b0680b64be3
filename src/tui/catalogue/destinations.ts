import type { Destination } from '../destinations.ts';

const catalogue = { menu: 'Catalogue', right: 'menu.countries.list' } as const;

const list = (name: string, title: string, open: keyof typeof import('./lists.ts')): Destination => ({
  ...catalogue,
  name,
  title,
  open: async (shell) => (await import('./lists.ts'))[open](shell),
});

export const catalogueDestinations: Destination[] = [
  list('countries', 'Countries', 'openCountries'),
  list('rates', 'Use rates', 'openRates'),
  list('rate-items', 'Rate items', 'openRateItems'),
  list('crops', 'Crops', 'openCrops'),
  list('varieties', 'Varieties', 'openVarieties'),
  list('variety-groups', 'Variety groups', 'openVarietyGroups'),
  list('materials', 'Materials', 'openMaterials'),
  {
    ...catalogue,
    name: 'assumptions',
    title: 'Dose assumptions',
    open: async (shell) => (await import('./assumptions.ts')).openAssumptions(shell),
  },
  {
    ...catalogue,
    name: 'recommendations',
    title: 'Recommendations',
    right: 'recommendations.edit',
    open: async (shell) => (await import('./board-screen.tsx')).openBoard(shell),
  },
];
