import type { Insertable } from 'kysely';
import { localDay, type Moment } from '../../domain/days.ts';
import type { OrderDraft } from '../../domain/orders/order.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { digitsOf, searchKey } from '../../domain/text.ts';
import type { Writer } from '../db/database.ts';
import type { Row, Tables } from '../db/tables.ts';
import { toHundredths } from '../db/values.ts';

/** Takes `count` numbers from the counter and gives the first. A number is never given twice. */
export async function takeOrderNumbers(tx: Writer, count: number): Promise<number> {
  const { value: last } = await tx
    .updateTable('counters')
    .set((row) => ({ value: row('value', '+', count) }))
    .where('name', '=', 'orderNumber')
    .returning('value')
    .executeTakeFirstOrThrow();
  return last - count + 1;
}

export function completionColumns(
  moment: Moment | null,
): Pick<Row<'orders'>, 'completedAt' | 'completedOffset' | 'completedDay'> {
  return {
    completedAt: moment?.at ?? null,
    completedOffset: moment?.offset ?? null,
    completedDay: moment && localDay(moment),
  };
}

/** The row of a new order. The draft must have passed `validateOrder`. */
export function newOrderRow(order: OrderDraft, number: number, status: number): Insertable<Tables['orders']> {
  const { type, provider, soldTo, shipTo, country, room, application, validation, details } = order;
  if (!type || !provider || !soldTo || !shipTo || !country) throw new TypeError('An order was stored unchecked.');
  return {
    number,
    type,
    status,
    season: currentSeason,
    region: country.region,
    countryCode: country.code,
    providerId: provider.id,
    soldToId: soldTo.id,
    shipToId: shipTo.id,
    roomId: room?.id ?? null,
    roomVolume: room && toHundredths(room.volume),
    roomUnit: room?.unit ?? null,
    cropId: order.crop?.id ?? null,
    formulation: order.formulation,
    level: order.level,
    timezone: order.timezone,
    applicationAt: application?.at ?? null,
    applicationOffset: application?.offset ?? null,
    applicationDay: application && localDay(application),
    validationAt: validation?.at ?? null,
    validationOffset: validation?.offset ?? null,
    applicatorId: order.applicator?.id ?? null,
    validatorId: order.validator?.id ?? null,
    language: order.language,
    sequence: order.sequence,
    parentOrderNumber: order.parentOrderNumber,
    searchKey: searchKey(
      details.customerPO,
      details.servProviderReference,
      details.aficOrderNumber,
      details.ddtNumber,
      [details.contactFirstname, details.contactLastname].join(' ').trim(),
      details.contactPhone && digitsOf(details.contactPhone),
    ),
    details: JSON.stringify(details),
    calculation: order.calculation && JSON.stringify(order.calculation),
  };
}
