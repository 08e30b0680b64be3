import { daysAfter } from '../../domain/days.ts';
import { type FeatureName, shows } from '../../domain/orders/features.ts';
import type { OrderValues } from '../../domain/orders/input.ts';
import type { OrderRecords } from '../../domain/orders/order.ts';
import { harvistaTypes } from '../../domain/orders/types.ts';
import type { ManagerOf } from './account-managers.ts';
import type { Booking } from './bookings.ts';
import type { Random } from './random.ts';
import { fieldsOfType } from './treatments.ts';

const anyNotes = ['Call the contact an hour before arriving.', 'The customer wants a copy of the checklist on paper.'];
const roomNotes = [
  ...anyNotes,
  'The room is sealed the evening before.',
  'Use the rear gate. The key is at the weighbridge.',
  'Last bins arrive in the morning; check that the room is full.',
  'The fans must stay on for the whole treatment.',
];

/** What a planner would enter for a booking. */
export function valuesFor(booking: Booking, today: Date, random: Random): OrderValues {
  const { number, type, grower, visit, sequence, parentOrderNumber, isDropOff, isOnline } = booking;
  const place = { type, country: grower.branch.country };
  const sometimes = (feature: FeatureName, probability: number): boolean =>
    random.chance(probability) && shows(feature, place);
  const isFoc = sometimes('foc', 0.04);
  const values: OrderValues = {
    type,
    applicationDate: `${daysAfter(today, visit.day).toISOString().slice(0, 10)} ${String(visit.hour).padStart(2, '0')}:00`,
    sequence: sequence ?? undefined,
    parentOrderNumber,
    specialProcess: isDropOff ? 'DROP_OFF' : null,
    externalOrigin: isOnline ? 'Demo web shop' : null,
    externalId: isOnline ? `WEB-${number + 400_000}` : null,
    customerPO: random.chance(0.6) ? random.digits('PO-#####') : null,
    orderNote: random.chance(0.25) ? random.pick(harvistaTypes.includes(type) ? anyNotes : roomNotes) : null,
    ddtNumber: sometimes('ddt', 0.5) ? random.digits('DDT-####') : null,
    aficOrderNumber: sometimes('aficOrderNumber', 0.5) ? random.digits('AF-######') : null,
    extraSampling: sometimes('serviceOptions', 0.05),
    isFoc,
    approvedBy: isFoc ? 'Demo sales director' : null,
  };
  return Object.assign(values, grower.contact, fieldsOfType[type](booking, random));
}

export function recordsFor(
  { type, grower, room, harvest, visit, isStaffed }: Booking,
  managerOf: ManagerOf,
): OrderRecords {
  const { branch, soldTo, shipTo } = grower;
  return {
    provider: branch.provider,
    soldTo,
    shipTo,
    country: branch.country,
    room: harvistaTypes.includes(type) ? null : room,
    crop: type === 'HARVISTA_MAINTENANCE_SERVICE' ? null : harvest.crop,
    applicator: isStaffed ? visit.applicator : null,
    validator: visit.validator,
    accountManager: managerOf({ type, soldToId: soldTo.id, shipToId: shipTo.id }),
  };
}
