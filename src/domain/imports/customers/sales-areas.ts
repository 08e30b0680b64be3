import type { Note } from '../decision.ts';
import type { ImportedCustomer } from './record.ts';
import type { CustomerRows } from './sources.ts';

interface Known {
  plants: { has(plant: string): boolean };
  plantsAddedByHand: string[];
  countrySalesOrg: string | null | undefined;
  storedDefault: string | null;
}

/**
 * The providers that a customer's KNVV rows give. A sales area is more than its sales organization, so two rows of
 * one organization with different plants do not contradict each other.
 */
export function providersOf(
  rows: CustomerRows['knvv'],
  { plants, plantsAddedByHand, countrySalesOrg, storedDefault }: Known,
  notes: Note[],
): Pick<ImportedCustomer, 'providers' | 'defaultProvider'> {
  const areas = new Map<string, { plant: string; salesOrg?: string | null; rowNumber: number }>();
  for (const row of rows) {
    const { plant, salesOrg, areaDeleted } = row.values;
    if (!plant || areaDeleted) continue;
    const key = `${plant} ${salesOrg}`;
    const earlier = areas.get(key);
    if (!plants.has(plant)) {
      const message = `There is no plant ${plant}, so it is not made a provider. Import the providers, then this file.`;
      notes.push({ row, status: 'warning', column: 'plant', message });
    } else if (earlier)
      notes.push({ row, status: 'merged', message: `Plant ${plant} repeats row ${earlier.rowNumber}.` });
    else areas.set(key, { plant, salesOrg, rowNumber: row.number });
  }

  const served = [...areas.values()];
  const home = served.find(({ salesOrg }) => salesOrg && salesOrg === countrySalesOrg) ?? served[0];
  const byHand = plantsAddedByHand.find((plant) => plant === storedDefault) ?? plantsAddedByHand[0];
  return {
    providers: [...new Set([...served.map(({ plant }) => plant), ...plantsAddedByHand])].sort(),
    defaultProvider: home?.plant ?? byHand ?? null,
  };
}
