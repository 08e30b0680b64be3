import { PlannerError } from '../../../../domain/errors.ts';
import { givenValues } from '../../../../domain/imports/orders/entry.ts';
import { statusWord } from '../../../../domain/imports/orders/sheet.ts';
import { firstStatus } from '../../../../domain/orders/form.ts';
import { statuses } from '../../../../domain/orders/status.ts';
import { currentSeason } from '../../../../domain/orders/types.ts';
import { fold } from '../../../../domain/text.ts';
import { createWithin } from '../../../orders/create.ts';
import type { EditContext } from '../../../records/kind.ts';
import type { Subject } from './find.ts';
import { rejection, type Saved } from './saved.ts';

const orPast = 'or give --historical for a past order.';

export function unknownNumber(number: string | number): PlannerError {
  return rejection({ field: 'number', message: `There is no order ${number}. Empty this for a new order, ${orPast}` });
}

/** Makes the order of a row, as `orders create` does. */
export async function createFromRow(
  { entries: [entry], key, twin }: Subject,
  release: boolean,
  context: EditContext,
): Promise<Saved> {
  const { number, version: _, status, season, completedDate, materialsUsed, ...input } = givenValues(entry);
  if (number) throw unknownNumber(number);
  if (input.externalId && !input.type) {
    const message = 'No order has it under this externalOrigin. Mend either, or give a new order its type.';
    throw rejection({ field: 'externalId', message });
  }

  const first = firstStatus(input);
  const reached = release ? statuses.scheduled.code : first;
  const isOther = {
    status: typeof status === 'number' && status !== first && status !== reached,
    season: season && fold(season) !== fold(currentSeason),
    completedDate,
    materialsUsed,
  };
  const message = `A new order is ${statusWord(reached)}, in the season ${currentSeason}. Empty this, ${orPast}`;
  const errors = Object.entries(isOther).flatMap(([field, is]) => (is ? { field, message } : []));
  const requestKey = key.column === 'requestKey' ? String(key.value) : null;
  const saved = await createWithin(context.db, input, { release, requestKey }, context).catch((error: unknown) => {
    throw error instanceof PlannerError && error.errors.length > 0 ? rejection(...errors, ...error.errors) : error;
  });
  if (errors.length > 0) throw rejection(...errors);

  const doubled = twin ? [`It says the same as row ${twin.row.number}, and makes an order of its own.`] : [];
  return { number: saved.number, changes: [], warnings: [...doubled, ...saved.warnings] };
}
