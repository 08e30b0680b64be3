import type { MaterialLineJson } from '../../api/doses.ts';
import type { Order } from '../../api/order.ts';
import { asInput } from '../../api/order-input.ts';
import type { FieldChange } from '../../domain/fields.ts';
import { lineText } from '../../domain/materials/calculation.ts';
import { stateChanges } from '../../domain/record-changes.ts';

function linesText(lines: MaterialLineJson[]): string[] | null {
  const text = (line: MaterialLineJson): string =>
    `${lineText(line)}${line.batchNumber ? `, batch ${line.batchNumber}` : ''} [${line.basis}]`;
  return lines.length > 0 ? lines.map(text) : null;
}

function stateOf(order: Order): object {
  const varieties = order.dropOffVarieties.map(({ name, quantity }) => `${name}=${quantity}`);
  return {
    status: order.status,
    season: order.season,
    // It follows the ship-to's country, which may have changed since the last edit.
    region: order.region,
    ...asInput(order),
    roomVolume: order.room && `${order.room.volume} ${order.room.unit}`,
    materialOrdersRecommended: linesText(order.materialOrdersRecommended),
    materialOrdersUsed: linesText(order.materialOrdersUsed),
    dropOffVarieties: varieties.length > 0 ? varieties : null,
    completedDate: order.completedDate,
    emailSent: order.emailSent,
  };
}

/** What differs between two states of an order, in the keys of the order input. */
export function orderChanges(before: Order, after: Order): FieldChange[] {
  return stateChanges(stateOf(before), stateOf(after));
}
