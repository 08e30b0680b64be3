import { isRefusalOfOne, type PlannerError } from '../../domain/errors.ts';
import type { Decision, Note } from '../../domain/imports/decision.ts';
import { isRejected } from '../../domain/imports/plan.ts';
import type { InputRow } from '../../domain/imports/source.ts';
import { changedFields } from '../../domain/record-changes.ts';
import type { Writer } from '../db/database.ts';
import { tentatively } from '../db/savepoint.ts';

/**
 * Decides a record by saving it as an edit by hand would. A refusal rejects its rows, each error at the column of its
 * field, and leaves nothing of the save. Rows that are already known to be wrong are not saved.
 */
export async function savedByHand<Item extends object>(
  tx: Writer,
  decision: Omit<Decision<Item>, 'after' | 'changes'>,
  save: () => Promise<Pick<Decision<Item>, 'after' | 'changes'>>,
): Promise<Decision<Item>> {
  const { rows, notes, before } = decision;
  if (isRejected(decision)) return decision;
  try {
    const { after, changes } = await tentatively(tx, save);
    return { ...decision, after, changes: changes ?? changedFields(before, after) };
  } catch (error) {
    if (!isRefusalOfOne(error)) throw error;
    return { ...decision, notes: [...notes, ...rows.flatMap((row) => rejectionsOf(row, error))] };
  }
}

function rejectionsOf(row: InputRow, { message, hint, errors }: PlannerError): Note[] {
  if (errors.length === 0) return [{ row, status: 'rejected', message: hint ? `${message} ${hint}` : message }];
  return errors.map(({ field, message }) => ({ row, status: 'rejected', column: field || undefined, message }));
}
