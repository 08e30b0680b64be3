import { enteredFields, type Order } from '../../../api/order.ts';
import { wallClock } from '../../../domain/days.ts';
import type { Fields } from '../../../domain/fields.ts';
import { detailFields, detailGroups } from '../../../domain/orders/details.ts';
import { weekdayOf, weekdays } from '../../../domain/planning/period.ts';
import type { Cell, Section } from '../../../pdf/sheet.ts';
import { fieldLines } from '../../../resources/field-lines.ts';
import { joinText } from '../../../resources/view.ts';
import type { Printable } from '../printable.ts';
import { fact, field, grid, partyTexts, small, strong, text, volumeText } from './parts.ts';

const referenceFields = { customerPO: detailFields.customerPO, ...detailGroups.reference };

/** These have a place of their own on the page, or are the office's business. */
const notAmongDetails = [
  ...Object.keys(detailGroups.contact),
  ...Object.keys(referenceFields),
  ...['orchard', 'orderNote', 'harvistaMaintenance', 'eskerId', 'applicationMinutes', 'validationMinutes'],
];

/** What the order says in these fields. Those that are only switched on are named together. */
function fieldCells(fields: Fields, order: Order, switchesLabel: string): (Cell | undefined)[] {
  const lines = fieldLines(fields, order).filter((line) => line.text || line.text === 0);
  const labels = [...new Set(lines.filter((line) => line.text !== 'yes').map(({ label }) => label))];
  const switches = lines.filter((line) => line.text === 'yes').map(({ label }) => label);
  return [
    ...labels.map((label) => {
      const texts = lines.filter((line) => line.label === label).map((line) => String(line.text));
      return {
        ...field(label, ...texts.map((each) => text(each))),
        span: texts.some((each) => each.length > 30) ? 3 : 1,
      };
    }),
    fact(switchesLabel, text(switches.join(', '))),
  ];
}

function visit(label: string, when: string | null, who: Order['applicator'], zone: string): Cell | undefined {
  const day = when && weekdays[weekdayOf(when.slice(0, 10))];
  return fact(label, strong(joinText(' ', day, wallClock(when))), text(who?.name), when && small(zone));
}

/** Who, where, what and when: the top of a checklist. */
export function orderFacts({ order, roomComments }: Printable): Section[] {
  const { soldTo, shipTo, room, formulation, timezone } = order;
  const contact = joinText(' ', order.contactFirstname, order.contactLastname);
  const capacity = room?.capacity && `${room.capacity} ${room.capacityUnit?.toLowerCase().replace(/_(\d+)_/, ' $1×')}`;
  const details = Object.entries(detailFields).filter(([key]) => !notAmongDetails.includes(key));
  return [
    {
      rows: [
        ...grid(
          3,
          { ...field(soldTo.id === shipTo.id ? 'Customer' : 'Ship to', ...partyTexts(shipTo)), span: 1.3 },
          soldTo.id !== shipTo.id && field('Sold to', ...partyTexts(soldTo)),
          fact('Contact', strong(contact), text(order.contactPhone)),
        ),
        ...grid(
          4,
          visit('Application', order.applicationScheduledDate, order.applicator, timezone) ??
            field('Application', text('Not scheduled')),
          visit('Validation', order.validationScheduledDate, order.validator, timezone),
          visit('Completed', order.completedDate, null, timezone),
          fact(
            'References',
            ...fieldLines(referenceFields, order).map(
              (line) =>
                line.text && text(line.text === 'yes' ? line.label : `${line.label}: ${line.text}`, { size: 8 }),
            ),
          ),
        ),
      ],
    },
    {
      title: room ? 'Room and treatment' : 'Treatment',
      rows: [
        ...grid(
          5,
          fact('Room', strong(room?.name, 13)),
          fact('Orchard', strong(order.orchard, 13)),
          fact('Volume', strong(volumeText(order)), capacity && small(`Capacity ${capacity}`)),
          fact('Crop', strong(order.cropName)),
          fact(
            'Formulation',
            strong(formulation?.name.replace('_', ' ')),
            text(formulation?.level && `Rate ${formulation.level}`),
          ),
          fact('Sequence', text(joinText(' after order ', order.sequenceNumber, order.parentOrderNumber))),
        ),
        ...grid(
          4,
          ...fieldCells(enteredFields, order, 'Dose options'),
          ...fieldCells(Object.fromEntries(details), order, 'Options'),
        ),
      ],
    },
    { rows: grid(1, fact('Order note', text(order.orderNote)), fact('About the room', text(roomComments))) },
  ];
}
