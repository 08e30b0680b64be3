import type { Formulation } from '../../domain/materials/formulations.ts';
import { countryShows, shows } from '../../domain/orders/features.ts';
import type { OrderValues } from '../../domain/orders/input.ts';
import type { Named, OrderRecords, OrderRoom } from '../../domain/orders/order.ts';
import type { Grower } from './growers.ts';
import type { Random } from './random.ts';

const formulations: Formulation[] = ['POUCHES', 'POUCHES', 'POUCHES', 'PROTABS_YELLOW', 'PROTABS_PINK', 'SMARTTABS'];
const times = ['07:00', '07:30', '08:00', '08:00', '09:00', '10:30', '13:00', '14:30', '16:00'];
const notes = [
  'Call the contact an hour before arriving.',
  'The room is sealed the evening before.',
  'Use the rear gate. The key is at the weighbridge.',
  'Last bins arrive in the morning; check that the room is full.',
  'The fans must stay on for the whole treatment.',
  'The customer wants a copy of the checklist on paper.',
];

export interface Booking {
  grower: Grower;
  room: OrderRoom;
  crop: Named;
  day: Date;
}

/** What a planner would enter for a booking. */
export function enterOrder(
  { grower, room, crop, day }: Booking,
  random: Random,
): { values: OrderValues; records: OrderRecords } {
  const { branch, soldTo, shipTo, contact } = grower;
  const { country, provider, applicators } = branch;
  const formulation = random.pick(formulations);
  const sometimes = (probability: number, pattern: string): string | null =>
    random.chance(probability) ? random.digits(pattern) : null;
  return {
    values: {
      type: 'SMARTFRESH',
      formulation,
      rate: formulation === 'SMARTTABS' ? null : random.pick(['LOW', 'MEDIUM', 'MEDIUM', 'HIGH', 'HIGH'] as const),
      applicationDate: `${day.toISOString().slice(0, 10)} ${random.pick(times)}`,
      ...contact,
      customerPO: sometimes(0.6, 'PO-#####'),
      orderNote: random.chance(0.25) ? random.pick(notes) : null,
      ddtNumber: countryShows(country.code, 'ddt') ? sometimes(0.5, 'DDT-####') : null,
      aficOrderNumber: countryShows(country.code, 'aficOrderNumber') ? sometimes(0.5, 'AF-######') : null,
    },
    records: {
      provider,
      soldTo,
      shipTo,
      country,
      crop,
      room,
      applicator: random.pick(applicators),
      validator: shows('validation', { type: 'SMARTFRESH', country }) ? random.pick(applicators) : null,
      accountManager: null,
    },
  };
}
