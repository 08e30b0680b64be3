import { groupRows, mergeRows, type Note, skipping } from '../decision.ts';
import type { CustomerRows } from './sources.ts';

/** The code that the ADRC rows of one address give. The version with an empty NATION wins, else the first. */
export function searchCodeOf(rows: CustomerRows['adrc'], notes: Note[]): { code: string | null } | undefined {
  const { groups } = groupRows(rows, ({ values }) => values.addressVersion ?? '');
  const winners = groups.get('') ?? [...groups.values()][0];
  if (!winners) return undefined;
  const [{ number, values }] = winners;
  const others = [...groups.values()].filter((group) => group !== winners).flat();
  const message = `Row ${number} has the version of address ${values.address} that counts.`;
  for (const note of [...mergeRows(winners, `Address ${values.address}`), ...skipping(others, message)])
    notes.push(note);
  return { code: values.code ?? null };
}
