import type { MaterialLineJson } from '../../../api/doses.ts';
import type { Order } from '../../../api/order.ts';
import { wallClock } from '../../../domain/days.ts';
import { lineText } from '../../../domain/materials/calculation.ts';
import type { Cell, Sheet, Text } from '../../../pdf/sheet.ts';
import { joinText } from '../../../resources/view.ts';
import type { Printable } from '../printable.ts';
import { warningOf } from './materials.ts';
import { cell, grid, paperFor, present, strong, text, typeText, volumeText } from './parts.ts';

const [across, down] = [2, 4];

/** The padding keeps the text clear of a printer's edge. */
function label(order: Order, about: (Text | undefined)[], doses: MaterialLineJson[]): Cell {
  const warning = text(warningOf(doses), { bold: true, tone: 'warning', size: 8.5 });
  return { ...cell(strong(`Order ${order.number}`, 20), ...about, warning), padding: 20 };
}

/** One for the room's door or the crate, and one for each material. */
function labelsOf({ order }: Printable): Cell[] {
  const { shipTo, room, materialOrdersPlanned: planned } = order;
  const when = wallClock(order.applicationScheduledDate);
  const place = room?.name ?? order.orchard;
  const forOrder = present(
    text(typeText(order), { size: 11 }),
    strong(place, 17),
    strong(shipTo.name, 12),
    text(joinText(' · ', shipTo.address.city, order.cropName, volumeText(order)), { size: 10 }),
    text(joinText(' · ', when, order.applicator?.name), { size: 11 }),
  );
  const forLine = (line: MaterialLineJson): Text[] =>
    present(
      text(shipTo.name, { size: 10 }),
      text(joinText(' · ', place, when), { size: 10 }),
      strong(lineText(line), 14),
      text(`No. ${line.number} · basis: ${line.basis}`, { size: 10 }),
      text(' '),
      text(`Batch ${line.batchNumber ?? '_'.repeat(28)}`, { size: 11 }),
    );
  return [label(order, forOrder, planned), ...planned.map((line) => label(order, forLine(line), [line]))];
}

/** Orders follow each other without a gap, so that no sticker is wasted. */
export function labelSheet(orders: Printable[]): Sheet {
  const labels = orders.flatMap(labelsOf);
  const filler: Cell | false = labels.length % across > 0 && { ...cell(), look: 'open' };
  const rows = grid(across, ...labels, filler).map((row) => ({ ...row, perPage: down }));
  return { ...paperFor((orders[0] as Printable).order), margin: 0, head: [], sections: [{ rows }] };
}
