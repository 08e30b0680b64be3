import { allEndpoints } from '../api/contract.ts';

/** What is slow to load, and not needed before the sign-in. */
export const heavy = {
  contract: allEndpoints,
  calculator: () => import('../library/calculator.ts'),
  workbooks: () => import('../sheets/xlsx/read.ts'),
};

export async function loadAhead(): Promise<void> {
  for (const load of Object.values(heavy)) await load();
}
