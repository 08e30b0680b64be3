import { readAlike } from './cell-text.ts';
import type { Decision, Note } from './decision.ts';
import { headerOf, type InputRow } from './source.ts';

/** What rows want of a record that is saved as by hand. In `wanted`, `undefined` keeps a value and `null` clears it. */
export interface Plan<Item> extends Omit<Decision<Item>, 'after' | 'changes'> {
  wanted: Record<string, unknown>;
}

type Judged = Pick<Decision<object>, 'rows' | 'notes'>;

export function isRejected({ rows, notes }: Judged): boolean {
  return rows.some(({ problems }) => problems.length > 0) || notes.some(({ status }) => status === 'rejected');
}

export function rejecting(rows: readonly InputRow[], errors: { field: string; message: string }[]): Note[] {
  return rows.flatMap((row) =>
    errors.map(({ field, message }) => ({ row, status: 'rejected', column: field, message })),
  );
}

/** The rows of these records that are neither rejected nor mere repeats. */
export function usedRows(plans: Judged[]): InputRow[] {
  return plans.flatMap((plan) =>
    isRejected(plan) ? [] : plan.rows.filter((row) => !plan.notes.some((n) => n.row === row && n.status === 'merged')),
  );
}

/**
 * What several rows say of the one record that they belong to, such as the customer of its contacts. Filled cells
 * must agree, and a value is cleared only when it is empty in every row. `refusal` stands for all of the rows.
 */
export function sharedCells(
  name: string,
  columns: readonly string[],
  members: Judged[],
): { wanted: Record<string, unknown>; refusal?: Decision<never> } {
  const rows = members.flatMap((member) => member.rows).sort((a, b) => a.number - b.number);
  const wanted: Record<string, unknown> = {};
  const conflicts: Note[] = [];
  let isSparse = false;
  for (const column of columns) {
    const cellOf = ({ values }: InputRow): unknown => Reflect.get(values, column);
    const filled = rows.filter((row) => (cellOf(row) ?? null) !== null);
    const [first] = filled;
    if (!first) {
      if (rows.every((row) => cellOf(row) === null)) wanted[column] = null;
      continue;
    }
    wanted[column] = cellOf(first);
    isSparse ||= filled.length < rows.length;
    const dissenter = filled.find((row) => !readAlike(cellOf(row), wanted[column]));
    if (!dissenter) continue;
    for (const row of filled) {
      const other = readAlike(cellOf(row), wanted[column]) ? dissenter : first;
      const message = `${name} is also in row ${other.number}, which differs in ${headerOf(row.file, column)}. Make them agree.`;
      conflicts.push({ row, status: 'rejected', column, message });
    }
  }
  // Mended and imported alone, a row that leaves a value to the others would clear it. So they stay together.
  if (conflicts.length === 0 && !(isSparse && members.some(isRejected))) return { wanted };
  return { wanted, refusal: { name, rows, notes: [...conflicts, ...members.flatMap(({ notes }) => notes)] } };
}
