import { differing } from '../../domain/imports/cell-text.ts';
import type { Decision } from '../../domain/imports/decision.ts';
import type { Plan } from '../../domain/imports/plan.ts';
import type { Writer } from '../db/database.ts';
import { savedByHand } from './by-hand.ts';

/** Saves only the values that differ. A record that its rows leave as it is costs no query. */
export async function savePlan<Item extends object>(
  tx: Writer,
  { wanted, ...decision }: Plan<Item>,
  save: (changed: Record<string, unknown>) => Promise<Item>,
): Promise<Decision<Item>> {
  const changed = differing(wanted, decision.before);
  if (decision.before && Object.keys(changed).length === 0) return { ...decision, after: decision.before };
  return savedByHand(tx, decision, async () => ({ after: await save(changed) }));
}
