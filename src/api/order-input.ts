import { isObject } from '../domain/fields.ts';
import { momentText, readMoment } from '../domain/orders/appointment.ts';
import { usualSequence } from '../domain/orders/choices.ts';
import { detailGroups, detailKeys, keysOf, payerKeys } from '../domain/orders/details.ts';
import { countryShows } from '../domain/orders/features.ts';
import { filledOf, isFilled, type OrderInput, type OrderKey } from '../domain/orders/input.ts';
import { enteredFields, type Order } from './order.ts';

/** The keys that would take a default if they were left out. */
function defaulted({ shipTo, applicationScheduledDate }: Order): OrderKey[] {
  const { countryCode } = shipTo.address;
  return [
    ...keysOf(detailGroups.contact),
    'accountManager',
    ...(applicationScheduledDate ? ['validationDate' as const] : []),
    ...(usualSequence({ code: countryCode }) ? ['sequence' as const] : []),
    ...(countryShows(countryCode, 'payer') ? payerKeys : []),
  ];
}

function withoutEmpty(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withoutEmpty);
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).flatMap(([key, each]) => (isFilled(each) ? [[key, withoutEmpty(each)]] : [])),
  );
}

/** An order as the input that would make it, with its references as people know them. */
export function asInput(order: Order): OrderInput {
  const { formulation, timezone } = order;
  const customer = ({ id, number }: Order['soldTo']): string | { id: number } => number ?? { id };
  const time = (iso: string | null): string | null => {
    const moment = iso && timezone && readMoment(iso, timezone);
    return moment && 'at' in moment ? momentText(moment, timezone) : iso;
  };
  const input: OrderInput = {
    type: order.type,
    provider: order.provider.plant,
    soldTo: customer(order.soldTo),
    shipTo: customer(order.shipTo),
    room: order.roomName,
    crop: order.cropName,
    formulation: formulation?.name,
    rate: formulation?.name === 'ECOFOG' ? null : formulation?.level,
    ...filledOf(order, keysOf(enteredFields)),
    materials: order.materialOrdersEdited.map(({ number, quantityNeeded, batchNumber }) => ({
      material: number,
      quantity: quantityNeeded,
      batchNumber,
    })),
    applicationDate: time(order.applicationScheduledDate),
    validationDate: time(order.validationScheduledDate),
    applicator: order.applicator?.username,
    validator: order.validator?.username,
    accountManager: order.accountManager?.number,
    language: order.language,
    sequence: order.sequenceNumber,
    ...filledOf(order, ['parentOrderNumber', 'specialProcess', 'externalOrigin', 'externalId', ...detailKeys]),
  };
  const empty = defaulted(order).filter((key) => !isFilled(input[key]));
  return { ...(withoutEmpty(input) as OrderInput), ...Object.fromEntries(empty.map((key) => [key, null])) };
}
