import { inArchive, restoreHint } from '../../../../domain/archives/archive.ts';
import { PlannerError } from '../../../../domain/errors.ts';
import { locateArchived } from '../../../archives/read.ts';
import { isAmong } from '../../../db/conditions.ts';
import { editFromRow } from './edit.ts';
import { rejection } from './saved.ts';

/** A finished order is read-only, so an edit writes nothing: a row either agrees with it, or is refused. */
export const compareWithArchived: typeof editFromRow = (subject, stored, mode, context) =>
  editFromRow(subject, stored, mode, context).catch(async (error: unknown) => {
    const found =
      error instanceof PlannerError && (await locateArchived(context, isAmong('orders.id', [stored.row.id])));
    if (!found) throw error;
    const field = subject.key.column === 'number' ? 'number' : 'externalId';
    const cause = `Order ${found.number} is ${inArchive(found.archive.name)}, and this row differs from it.`;
    const mend = `Give another order its own ${field}. ${restoreHint(found.archive.name, found.number)}`;
    throw rejection({ field, message: `${cause} ${mend}` });
  });
