import { type Decision, mergeRows, skipping } from '../decision.ts';
import type { Countries } from '../sap-fields.ts';
import type { InputRow } from '../source.ts';
import { isOfAnotherGroup, withGeneralData } from './general-data.ts';
import type { ImportedCustomer, StoredCustomer } from './record.ts';
import { providersOf } from './sales-areas.ts';
import { searchCodeOf } from './search-code.ts';
import { seasonPassOf } from './season-pass.ts';
import type { CustomerRows } from './sources.ts';

interface CustomerLookups {
  countries: Countries;
  plants: { has(plant: string): boolean };
  /** The ADRC rows, by address number. */
  addresses: { get(address: string): CustomerRows['adrc'] };
  today: string;
}

export function decideCustomer(
  number: string,
  { kna1, knvv, contracts }: Omit<CustomerRows, 'adrc'>,
  stored: StoredCustomer | undefined,
  { countries, plants, addresses, today }: CustomerLookups,
): Decision<ImportedCustomer> {
  const name = `Customer ${number}`;
  const before = stored?.customer;
  const [general] = kna1;
  const address = general?.values.addressNumber === undefined ? before?.addressNumber : general.values.addressNumber;
  const adrc = (address && addresses.get(address)) || [];
  const rows: InputRow[] = [...kna1, ...adrc, ...knvv, ...contracts];
  const skipped = (reason: string) => ({ name, rows, notes: skipping(rows, `${name} ${reason}.`), before });

  if (stored?.blockSync) return skipped('has block sync, so imports leave it alone');
  if (!general && !before) return skipped('is not in the workspace');
  if (general && kna1.every(isOfAnotherGroup)) {
    return skipped(`is of account group ${general.values.accountGroup}; only Z001 and Z002 are imported`);
  }

  const notes = mergeRows(kna1, name);
  const after = general ? withGeneralData(before, general, countries, notes) : before && { ...before };
  if (!after) return { name, rows, notes, before };
  if (adrc.length > 0) Object.assign(after, searchCodeOf(adrc, notes));
  if (knvv.length > 0) {
    const known = {
      plants,
      plantsAddedByHand: stored?.plantsAddedByHand ?? [],
      countrySalesOrg: countries.get(after.countryCode)?.salesOrg,
      storedDefault: after.defaultProvider,
    };
    Object.assign(after, providersOf(knvv, known, notes));
  }
  if (contracts.length > 0) Object.assign(after, seasonPassOf(contracts, after, today, notes));
  return { name, rows, notes, before, after };
}
