import type { MaterialLineJson } from '../../../api/doses.ts';
import type { Order } from '../../../api/order.ts';
import { siteRecords } from '../../../domain/documents/site-records.ts';
import { statusLabel } from '../../../domain/orders/status.ts';
import type { Section, Sheet } from '../../../pdf/sheet.ts';
import type { Printable } from '../printable.ts';
import { materialSection, warningOf, workingOf, workingSection } from './materials.ts';
import { orderFacts } from './order-facts.ts';
import {
  alertRow,
  blanks,
  type Column,
  cell,
  grid,
  paperFor,
  present,
  printedAt,
  strong,
  table,
  text,
  titleRow,
  typeText,
} from './parts.ts';

function frame(title: string, order: Order, doses: MaterialLineJson[]): Pick<Sheet, 'size' | 'margin' | 'head'> {
  const heading = titleRow(
    [strong(title, 19), text(typeText(order), { size: 11 })],
    [strong(`Order ${order.number}`, 19), text(`${statusLabel(order.status)} · ${order.provider.name}`)],
  );
  return { ...paperFor(order), head: present({ ...heading, minHeight: 44 }, alertRow(warningOf(doses))) };
}

function motives({ harvistaMaintenance }: Order, tick: boolean): Section {
  const cells = (harvistaMaintenance ?? []).map((motive) => ({ ...cell(text(motive)), tick }));
  return { title: 'Maintenance', rows: grid(3, ...cells) };
}

function dropOff({ dropOffVarieties }: Order, spare: number): Section {
  const columns: Column<Order['dropOffVarieties'][number]>[] = [
    { header: 'Bins', align: 'right', cell: ({ quantity }) => cell(strong(quantity)) },
    { header: 'Variety', span: 4, cell: ({ name }) => cell(text(name)) },
    { header: 'Batch', span: 2, cell: ({ batch }) => cell(text(batch)) },
  ];
  return { title: 'Dropped off', ...table(columns, dropOffVarieties, { spare, minHeight: 20 }) };
}

/** Each keeps the number of its slot. */
function commentSection({ comments }: Printable, tick: boolean): Section {
  const cells = comments.map(
    (comment, slot) => comment && { ...cell(text(`${slot + 1}. ${comment}`, { size: 8.5 })), padding: 3, tick },
  );
  return { title: 'Comments', rows: grid(1, ...cells) };
}

function signatures({ selfApplication, applicator, validator, validationScheduledDate, type }: Order): Section {
  const worker = type === 'HARVISTA_MAINTENANCE_SERVICE' ? 'Technician' : 'Applicator';
  const signers = present(
    (applicator || !selfApplication) && worker,
    (validator || validationScheduledDate) && 'Validator',
    'Customer',
  );
  return {
    title: 'Signatures',
    rows: [
      blanks(
        signers.map((signer) => `${signer}: name, date and signature`),
        54,
      ),
    ],
  };
}

/** The one to carry to the site and fill in. */
export function checklistSheet(printable: Printable, now: Date): Sheet {
  const { order } = printable;
  const planned = order.materialOrdersPlanned;
  return {
    ...frame('Checklist', order, planned),
    footer: `Order ${order.number}, version ${order.version}. Printed ${printedAt(now)}.`,
    sections: [
      ...orderFacts(printable),
      motives(order, true),
      materialSection(planned.length > 0 ? 'Materials' : 'Materials (none planned)', planned, { toFill: true }),
      { rows: present(...(workingOf(order)?.warnings ?? []).map(alertRow)) },
      dropOff(order, order.specialProcess === 'DROP_OFF' ? 4 : 0),
      { title: 'On site', rows: [blanks(siteRecords[order.type]), blanks(['Remarks'], 40)] },
      commentSection(printable, true),
      signatures(order),
      // Last, so that it is what runs on to a second page.
      workingSection(order),
    ],
  };
}

/** It says only what was recorded: planned materials are never passed off as used. */
export function completedSheet(printable: Printable): Sheet {
  const { order } = printable;
  const { materialOrdersUsed: used, materialOrdersPlanned: planned } = order;
  const plannedTitle = used.length > 0 ? 'Materials planned' : 'Materials planned (what was used is not recorded)';
  return {
    ...frame('Completed checklist', order, [...used, ...planned]),
    footer: `Order ${order.number}. Made from the order's record, so it bears no signature.`,
    sections: [
      ...orderFacts(printable),
      motives(order, false),
      materialSection('Materials used', used),
      materialSection(plannedTitle, planned),
      dropOff(order, 0),
      commentSection(printable, false),
    ],
  };
}
