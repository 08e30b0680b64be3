import { seasonPassErrors } from '../../master-data/customer-fields.ts';
import { seasonPassRunsOn } from '../../master-data/customers.ts';
import { groupRows, mergeRows, type Note, skipping } from '../decision.ts';
import type { ImportedCustomer } from './record.ts';
import type { CustomerRows } from './sources.ts';

type ContractRows = CustomerRows['contracts'];
type SeasonPass = Pick<ImportedCustomer, 'seasonPass' | 'seasonPassFrom' | 'seasonPassTo' | 'seasonPassProducts'>;

const openEnd = '9999-12-31';

/** A customer has one season pass. Of several contracts it is the one that runs today, else the one that ends last. */
export function seasonPassOf(rows: ContractRows, before: SeasonPass, today: string, notes: Note[]): SeasonPass {
  const contracts = [...groupRows(rows, ({ values }) => values.seasonPass).groups.values()];
  const rank = ({ values }: ContractRows[number]): string => {
    const end = values.seasonPassTo ?? openEnd;
    const runs = seasonPassRunsOn(values, today);
    return `${Number(runs)} ${end} ${values.seasonPass?.padStart(20, '0')}`;
  };
  const [chosen, ...others] = contracts.sort(([a], [b]) => (rank(a) < rank(b) ? 1 : -1));
  if (!chosen) return before;

  const [first] = chosen;
  const {
    seasonPass = null,
    seasonPassFrom = before.seasonPassFrom,
    seasonPassTo = before.seasonPassTo,
  } = first.values;
  // A contract with an unreadable date might be the one that counts, so its problem must stand.
  const outranked = others.flat().filter(({ problems }) => problems.length === 0);
  const products = groupRows(chosen, ({ values }) => values.product).groups;
  const name = `Contract ${seasonPass}`;
  const conflicts = mergeRows(chosen, name, { ignoring: 'product' }).filter(({ status }) => status === 'rejected');
  const repeats = conflicts.length > 0 ? [] : [...products.values()].flatMap((group) => mergeRows(group, name));
  const skips = skipping(outranked, `The customer's season pass is contract ${seasonPass}, in row ${first.number}.`);
  for (const note of [...conflicts, ...repeats, ...skips]) notes.push(note);
  for (const { field, message } of seasonPassErrors(seasonPass, seasonPassFrom, seasonPassTo)) {
    notes.push({ row: first, status: 'rejected', column: field, message });
  }

  // The order of an extract's rows changes from night to night, and that is no change of the products.
  const listed = [...products.keys()];
  const stored = before.seasonPassProducts;
  const same = listed.length === stored.length && stored.every((product) => products.has(product));
  const isSilent = chosen.every(({ values }) => values.product === undefined);
  const seasonPassProducts = same || isSilent ? stored : listed;
  return { seasonPass, seasonPassFrom, seasonPassTo, seasonPassProducts };
}
