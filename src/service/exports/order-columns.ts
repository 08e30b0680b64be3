import type { Order } from '../../api/order.ts';
import { lineText } from '../../domain/materials/calculation.ts';
import { type DetailKey, detailFields, detailKeys } from '../../domain/orders/details.ts';
import type { ExportColumn } from './download.ts';

/** The export of type `all`: one row an order. The spec does not show its columns, so these are ours. */
export const orderColumns: ExportColumn<Order>[] = [
  { header: 'Order number', width: 14, value: (order) => String(order.number) },
  { header: 'Type', width: 34, value: (order) => order.type },
  { header: 'Status', width: 17, value: (order) => order.statusName },
  { header: 'Season', value: (order) => order.season },
  { header: 'Plant', value: (order) => order.provider.plant },
  { header: 'Provider', width: 28, value: (order) => order.provider.name },
  { header: 'Sold to number', value: (order) => order.soldTo.number },
  { header: 'Sold to', width: 30, value: (order) => order.soldTo.name },
  { header: 'Ship to number', value: (order) => order.shipTo.number },
  { header: 'Ship to', width: 30, value: (order) => order.shipTo.name },
  { header: 'Postal code', value: (order) => order.shipTo.address.postalCode },
  { header: 'City', width: 18, value: (order) => order.shipTo.address.city },
  { header: 'Country', value: (order) => order.shipTo.address.countryCode },
  { header: 'Room', width: 16, value: (order) => order.roomName },
  { header: 'Volume', type: 'number', value: (order) => order.roomVolume },
  { header: 'Unit', value: (order) => order.room?.unit },
  { header: 'Crop', value: (order) => order.cropName },
  { header: 'Formulation', width: 18, value: (order) => order.formulation?.name },
  { header: 'Rate', value: (order) => order.formulation?.level },
  {
    header: 'Materials',
    width: 50,
    value: (order) => order.materialOrdersPlanned.map(lineText).join('; '),
  },
  { header: 'Dose basis', value: (order) => order.doseBasis },
  { header: 'Application date', type: 'datetime', value: (order) => order.applicationScheduledDate },
  { header: 'Applicator', width: 28, value: (order) => order.applicator?.username },
  { header: 'Validation date', type: 'datetime', value: (order) => order.validationScheduledDate },
  { header: 'Validator', width: 28, value: (order) => order.validator?.username },
  { header: 'Completion date', type: 'datetime', value: (order) => order.completedDate },
  { header: 'Time zone', width: 22, value: (order) => order.timezone },
  { header: 'Language', value: (order) => order.language },
  { header: 'Sequence', value: (order) => order.sequenceNumber },
  { header: 'Parent order', value: (order) => order.parentOrderNumber?.toString() },
  { header: 'Special process', width: 22, value: (order) => order.specialProcess },
  { header: 'Account manager', width: 24, value: (order) => order.accountManager?.name },
  { header: 'External origin', value: (order) => order.externalOrigin },
  { header: 'External id', width: 16, value: (order) => order.externalId },
  ...detailKeys.map(detailColumn),
];

function detailColumn(key: DetailKey): ExportColumn<Order> {
  const { label, wire, placeholder } = detailFields[key];
  return {
    header: label,
    type: placeholder === 'DATE' ? 'date' : wire === 'number' ? 'number' : 'text',
    width: key === 'orderNote' ? 40 : 20,
    value: ({ [key]: value }) => (Array.isArray(value) ? value.join(', ') : value) || null,
  };
}
