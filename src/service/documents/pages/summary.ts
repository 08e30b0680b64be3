import type { MaterialLineJson } from '../../../api/doses.ts';
import type { Order } from '../../../api/order.ts';
import { wallClock } from '../../../domain/days.ts';
import { isUnconfirmed, lineText } from '../../../domain/materials/calculation.ts';
import { statusLabel } from '../../../domain/orders/status.ts';
import { counted } from '../../../domain/text.ts';
import type { Sheet, Text } from '../../../pdf/sheet.ts';
import { joinText } from '../../../resources/view.ts';
import type { Printable } from '../printable.ts';
import { actualMaterials, basisOf } from './materials.ts';
import {
  alertRow,
  type Column,
  cell,
  paperFor,
  present,
  printedAt,
  small,
  strong,
  table,
  text,
  titleRow,
  typeText,
  volumeText,
} from './parts.ts';

const plain = (value: string | null | undefined): Text | undefined => text(value, { size: 8 });

function materialText(line: MaterialLineJson): Text | undefined {
  return isUnconfirmed(line.basis)
    ? text(`${lineText(line)} [${line.basis.toUpperCase()}]`, { size: 8, tone: 'warning' })
    : plain(lineText(line));
}

const columns: Column<Order>[] = [
  { header: 'Order', span: 1.05, cell: ({ number, status }) => cell(strong(number, 9.5), small(statusLabel(status))) },
  {
    header: 'Application',
    span: 1.25,
    cell: (order) =>
      cell(plain(wallClock(order.applicationScheduledDate) || 'Not scheduled'), small(order.applicator?.name)),
  },
  {
    header: 'Ship to',
    span: 2.2,
    cell: ({ shipTo, soldTo }) =>
      cell(
        plain(shipTo.name),
        small(joinText(' · ', shipTo.address.city, shipTo.phone)),
        small(soldTo.id !== shipTo.id && `Sold to ${soldTo.name}`),
      ),
  },
  {
    header: 'Room or orchard',
    span: 1.1,
    cell: (order) => cell(plain(order.roomName ?? order.orchard), small(volumeText(order))),
  },
  {
    header: 'Treatment',
    span: 1.8,
    cell: (order) =>
      cell(
        plain(typeText(order)),
        small(joinText(' · ', order.cropName, order.formulation?.name, order.formulation?.level)),
      ),
  },
  {
    header: 'Materials',
    span: 3,
    cell: (order) =>
      cell(small(order.materialOrdersUsed.length > 0 && 'Used:'), ...actualMaterials(order).map(materialText)),
  },
];

/** A row an order, in the order that they were asked for. */
export function summarySheet(printables: Printable[], now: Date): Sheet {
  const orders = printables.map(({ order }) => order);
  const { size, margin } = paperFor(orders[0] as Order);
  const weak = orders.filter((order) => isUnconfirmed(basisOf(actualMaterials(order)))).length;
  const warning = `${counted(weak, 'order has', 'orders have')} a dose marked SAMPLE or ASSUMED. Do not treat fruit by such a dose.`;
  const heading = titleRow([strong('Orders summary', 17)], [text(counted(orders.length, 'order'), { size: 12 })]);
  return {
    size: [size[1], size[0]],
    margin,
    head: present({ ...heading, minHeight: 26 }, weak > 0 && alertRow(warning)),
    footer: `Times are each order's own. Printed ${printedAt(now)}.`,
    sections: [table(columns, orders)],
  };
}
