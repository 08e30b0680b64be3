import type { FieldError } from '../../domain/errors.ts';
import { checkUsedMaterials } from '../../domain/materials/by-hand.ts';
import { checkDropOff } from '../../domain/orders/drop-off.ts';
import type { OrderDraft } from '../../domain/orders/order.ts';
import { plannedMaterials } from '../../domain/orders/planned.ts';
import type { OrderAction } from '../../domain/orders/transitions.ts';
import type { Row } from '../db/tables.ts';
import type { Booking } from './bookings.ts';
import type { Random } from './random.ts';
import { batchNumber, binsIn } from './treatments.ts';

interface Told {
  columns: Partial<Pick<Row<'orders'>, 'used' | 'dropOffVarieties'>>;
  errors: FieldError[];
}

type Teller = (booking: Booking, order: OrderDraft, random: Random) => Told;

/** What is told at the end of an order, by the action that ends it. */
export const toldAt: Partial<Record<OrderAction, Teller>> = {
  selfComplete({ grower, harvest }, order, random) {
    const told = plannedMaterials(order).map((line) => ({
      material: { id: line.id },
      quantity: line.ceiledQuantity,
      batchNumber: line.batchNumber ?? batchNumber(random),
    }));
    const { lines, errors } = checkUsedMaterials(told, grower.branch.country, harvest.catalogue);
    return { columns: { used: JSON.stringify(lines) }, errors };
  },

  endDropOff(booking, _, random) {
    const { varieties: all } = booking.harvest;
    const inRoom = [...new Set([random.pick(all), random.pick(all)])];
    const quantity = Math.floor(binsIn(booking, random) / inRoom.length);
    const { varieties, errors } = checkDropOff(inRoom.map((variety) => ({ variety, quantity })));
    return { columns: { dropOffVarieties: JSON.stringify(varieties) }, errors };
  },
};
