import type { Insertable } from 'kysely';
import { localDay, type Moment } from '../../domain/days.ts';
import { searchedKeys } from '../../domain/orders/details.ts';
import { additionalInformations, otherProducts } from '../../domain/orders/lists.ts';
import type { OrderDraft } from '../../domain/orders/order.ts';
import { currentSeason } from '../../domain/orders/types.ts';
import { digitsOf, fold, searchKey } from '../../domain/text.ts';
import type { Writer } from '../db/database.ts';
import type { Row, Tables } from '../db/tables.ts';
import { toHundredths } from '../db/values.ts';
import { packCalculation } from './stored-calculation.ts';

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

type OrderColumns = Omit<Insertable<Tables['orders']>, 'number' | 'status' | 'season'>;

/** An external id is unique within its origin. */
export function externalKeyOf({
  externalOrigin,
  externalId,
}: Pick<OrderDraft, 'externalOrigin' | 'externalId'>): string | null {
  return externalId && JSON.stringify([fold(externalOrigin ?? ''), externalId]);
}

/** The columns that the form fills. The draft must have passed `validateOrder`. */
export function orderColumns(order: OrderDraft): OrderColumns {
  const { type, provider, soldTo, shipTo, country, dosedRoom, application, validation, details } = order;
  if (!type || !provider || !soldTo || !shipTo || !country) throw new TypeError('An order was stored unchecked.');
  return {
    type,
    region: country.region,
    countryCode: country.code,
    providerId: provider.id,
    soldToId: soldTo.id,
    shipToId: shipTo.id,
    roomId: order.room?.id ?? null,
    roomVolume: dosedRoom && toHundredths(dosedRoom.volume),
    roomUnit: dosedRoom?.unit ?? null,
    roomCapacity: dosedRoom?.capacity ? toHundredths(dosedRoom.capacity) : null,
    roomCapacityUnit: dosedRoom?.capacityUnit ?? null,
    cropId: order.crop?.id ?? null,
    formulation: order.formulation,
    level: order.level,
    timezone: order.timezone,
    applicationAt: application?.at ?? null,
    applicationOffset: application?.offset ?? null,
    applicationDay: application && localDay(application),
    validationAt: validation?.at ?? null,
    validationOffset: validation?.offset ?? null,
    validationDay: validation && localDay(validation),
    applicatorId: order.applicator?.id ?? null,
    validatorId: order.validator?.id ?? null,
    accountManagerId: order.accountManager?.id ?? null,
    language: order.language,
    sequence: order.sequence,
    parentOrderNumber: order.parentOrderNumber,
    specialProcess: order.specialProcess,
    externalOrigin: order.externalOrigin,
    externalId: order.externalId,
    externalKey: externalKeyOf(order),
    switches: [...additionalInformations, ...otherProducts].flatMap((key) => (details[key] ? `<${key}>` : [])).join(''),
    searchKey: searchKey(
      ...searchedKeys.map((key) => details[key]),
      order.externalId,
      [details.contactFirstname, details.contactLastname].join(' ').trim(),
      details.contactPhone && digitsOf(details.contactPhone),
    ),
    details: JSON.stringify(details),
    treatment: JSON.stringify(order.treatment),
    calculation: order.calculation && packCalculation(order.calculation),
    edited: order.edited && JSON.stringify(order.edited),
  };
}

export function newOrderRow(order: OrderDraft, number: number, status: number): Insertable<Tables['orders']> {
  return Object.assign(orderColumns(order), { number, status, season: currentSeason });
}
