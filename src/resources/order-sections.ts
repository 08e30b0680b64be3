import { enteredFields, type Order } from '../api/order.ts';
import { wallClock } from '../domain/days.ts';
import { syncNames, syncOf, syncTargets } from '../domain/jobs/sync.ts';
import { regionName } from '../domain/master-data/regions.ts';
import { volumeUnitLabels } from '../domain/master-data/rooms.ts';
import { doseWarning } from '../domain/materials/calculation.ts';
import { detailFields } from '../domain/orders/details.ts';
import { statusLabel } from '../domain/orders/status.ts';
import { counted } from '../domain/text.ts';
import { materialLines } from './doses.ts';
import { fieldLines } from './field-lines.ts';
import { sizeText } from './order-files.ts';
import { addressText, joinText, type Line, type Section, type Tone } from './view.ts';

function partyText({ number, name }: Pick<Order['soldTo'], 'number' | 'name'>): string {
  return joinText(' ', name, number && `(${number})`);
}

function visitText(when: string | null, who: Order['applicator']): string {
  return joinText(' by ', wallClock(when) || (who && 'no date'), who && (who.name ?? `user ${who.id}`));
}

function materialSections(order: Order): Section[] {
  const { materialOrdersEdited: edited, calculation, doseBasis } = order;
  const warnings = [...(calculation?.warnings ?? []), doseBasis && doseWarning(doseBasis)];
  return [
    {
      title: edited.length > 0 ? 'Materials, entered by hand' : 'Materials',
      lines: [
        ...materialLines(order.materialOrdersPlanned),
        ...warnings.map((text): Line => ({ label: 'Warning', text, tone: 'warning' })),
      ],
    },
    {
      title: 'Materials, as calculated',
      lines: edited.length > 0 ? materialLines(order.materialOrdersRecommended) : [],
    },
    { title: 'Materials used', lines: materialLines(order.materialOrdersUsed) },
  ];
}

export function orderSections(order: Order, statusTone: Tone | undefined): Section[] {
  const { room, formulation } = order;
  return [
    {
      title: `Order ${order.number}`,
      lines: [
        { label: 'Status', text: statusLabel(order.status), tone: statusTone },
        { label: 'Type', text: joinText(', ', order.type, order.specialProcess === 'DROP_OFF' && 'drop-off') },
        { label: 'Sold to', text: partyText(order.soldTo) },
        { label: 'Ship to', text: partyText(order.shipTo) },
        { label: 'Address', text: addressText(order.shipTo.address) },
        { label: 'Phone', text: order.shipTo.phone },
        {
          label: 'Room',
          text: room && joinText(', ', room.name, joinText(' ', room.volume, volumeUnitLabels[room.unit])),
        },
        { label: 'Treatment', text: joinText(', ', order.cropName, formulation?.name, formulation?.level) },
        ...fieldLines(enteredFields, order),
        { label: 'Application', text: visitText(order.applicationScheduledDate, order.applicator) || 'not scheduled' },
        { label: 'Validation', text: visitText(order.validationScheduledDate, order.validator) },
        { label: 'Completed', text: wallClock(order.completedDate) },
        { label: 'Time zone', text: order.timezone },
        { label: 'Provider', text: partyText({ name: order.provider.name, number: order.provider.plant }) },
        { label: 'Manager', text: order.accountManager?.name },
        { label: 'Season', text: joinText(', ', order.season, order.region && regionName(order.region)) },
        { label: 'Sequence', text: joinText(' after order ', order.sequenceNumber, order.parentOrderNumber) },
        { label: 'External', text: joinText(' ', order.externalOrigin, order.externalId) },
        ...fieldLines(detailFields, order),
      ],
    },
    ...materialSections(order),
    {
      title: 'Dropped off',
      lines: order.dropOffVarieties.map(({ name, quantity, batch }) => ({
        label: counted(quantity, 'bin'),
        text: joinText(', batch ', name, batch),
      })),
    },
    {
      title: 'Sync',
      lines: syncTargets.map((target) => {
        const { status, message } = syncOf(order, target);
        const isShown = target === 'strella' || status !== 'NOT_STARTED';
        const text = joinText(': ', isShown && status, message);
        return { label: syncNames[target], text: text || null, tone: message ? 'bad' : undefined };
      }),
    },
    {
      title: 'Files',
      lines: [
        {
          label: 'Checklist',
          text: joinText(', ', order.checklistFilepath && 'uploaded', order.emailSent && 'mailed'),
        },
        ...order.attachments.map(({ id, name, size, url }) => ({
          label: `File ${id}`,
          text: name ? `${name}, ${sizeText(size)}` : url,
        })),
      ],
    },
  ];
}
