import type { Order } from '../../../api/order.ts';
import type { ColumnKey, MaterialKey, OrderKey } from '../../../domain/exports/layouts.ts';
import { seasonPassRunsOn } from '../../../domain/master-data/customers.ts';
import { regionName } from '../../../domain/master-data/regions.ts';
import { type Basis, lineText, measuredIn, weakest } from '../../../domain/materials/calculation.ts';
import { type DetailKey, detailFields, detailKeys } from '../../../domain/orders/details.ts';
import type { ExportColumn } from '../download.ts';
import type { Line } from './lines.ts';

type Column = ExportColumn<Line>;

const ofOrder: Record<Exclude<OrderKey, DetailKey>, Column> = {
  number: { header: 'Order number', width: 17, value: ({ order }) => String(order.number) },
  type: { header: 'Type', width: 34, value: ({ order }) => order.type },
  status: { header: 'Status', width: 20, value: ({ order }) => order.statusName },
  season: { header: 'Season', width: 12, value: ({ order }) => order.season },
  region: { header: 'Region', width: 11, value: ({ order }) => regionName(order.region) },
  plant: { header: 'Plant', width: 10, value: ({ order }) => order.provider.plant },
  provider: { header: 'Provider', width: 30, value: ({ order }) => order.provider.name },
  soldToNumber: { header: 'Sold to number', value: ({ order }) => order.soldTo.number },
  soldTo: { header: 'Sold to', width: 34, value: ({ order }) => order.soldTo.name },
  shipToNumber: { header: 'Ship to number', value: ({ order }) => order.shipTo.number },
  shipTo: { header: 'Ship to', width: 34, value: ({ order }) => order.shipTo.name },
  street: { header: 'Street', width: 28, value: ({ order }) => order.shipTo.address.street },
  postalCode: { header: 'Postal code', width: 15, value: ({ order }) => order.shipTo.address.postalCode },
  city: { header: 'City', value: ({ order }) => order.shipTo.address.city },
  state: { header: 'State', width: 10, value: ({ order }) => order.shipTo.address.state },
  country: { header: 'Country', width: 12, value: ({ order }) => order.shipTo.address.countryCode },
  room: { header: 'Room', width: 16, value: ({ order }) => order.roomName },
  volume: { header: 'Volume', type: 'number', value: ({ order }) => order.roomVolume },
  unit: { header: 'Unit', width: 9, value: ({ order }) => order.room?.unit },
  crop: { header: 'Crop', width: 12, value: ({ order }) => order.cropName },
  formulation: { header: 'Formulation', value: ({ order }) => order.formulation?.name },
  rate: { header: 'Rate', width: 10, value: ({ order }) => order.formulation?.level },
  materials: {
    header: 'Materials',
    width: 50,
    value: ({ order }) => order.materialOrdersPlanned.map(lineText).join('; '),
  },
  materialsUsed: { header: 'Materials used', width: 50, value: ({ order }) => usedText(order) },
  doseBasis: { header: 'Dose basis', width: 14, value: ({ order }) => basisOf(order) },
  applicationDate: {
    header: 'Application date',
    type: 'datetime',
    value: ({ order }) => order.applicationScheduledDate,
  },
  applicator: { header: 'Applicator', width: 32, value: ({ order }) => order.applicator?.username },
  validationDate: { header: 'Validation date', type: 'datetime', value: ({ order }) => order.validationScheduledDate },
  validator: { header: 'Validator', width: 32, value: ({ order }) => order.validator?.username },
  completionDate: { header: 'Completion date', type: 'datetime', value: ({ order }) => order.completedDate },
  timezone: { header: 'Time zone', width: 22, value: ({ order }) => order.timezone },
  language: { header: 'Language', width: 13, value: ({ order }) => order.language },
  sequence: { header: 'Sequence', width: 13, value: ({ order }) => order.sequenceNumber },
  parentOrderNumber: { header: 'Parent order', value: ({ order }) => order.parentOrderNumber?.toString() },
  specialProcess: { header: 'Special process', width: 24, value: ({ order }) => order.specialProcess },
  accountManager: { header: 'Account manager', width: 24, value: ({ order }) => order.accountManager?.name },
  seasonPass: { header: 'Season pass', value: seasonPassOf },
  externalOrigin: { header: 'External origin', value: ({ order }) => order.externalOrigin },
  externalId: { header: 'External id', value: ({ order }) => order.externalId },
};

const ofMaterial: Record<MaterialKey, Column> = {
  materialNumber: { header: 'Material number', value: ({ material }) => material?.item.number },
  material: { header: 'Material', width: 36, value: ({ material }) => material?.item.name },
  materialType: { header: 'Material type', value: ({ material }) => material?.item.materialType },
  quantityPlanned: { header: 'Quantity planned', type: 'number', value: ({ material }) => material?.planned },
  quantityUsed: { header: 'Quantity used', type: 'number', value: ({ material }) => material?.used },
  quantityUnit: { header: 'Quantity unit', value: ({ material }) => material && (measuredIn(material.item) ?? 'each') },
  quantitySource: { header: 'Quantity source', value: ({ material }) => material?.source },
  batch: { header: 'Batch', value: ({ material }) => material?.item.batchNumber },
};

const details = Object.fromEntries(detailKeys.map((key) => [key, detailColumn(key)])) as Record<DetailKey, Column>;

export const orderColumns: Record<ColumnKey, Column> = {
  ...ofOrder,
  ...ofMaterial,
  ...details,
  payerName: { ...details.payerName, width: 28, value: (line) => payerOf(line).payerName },
  payerNumber: { ...details.payerNumber, value: (line) => payerOf(line).payerNumber },
};

function detailColumn(key: DetailKey): Column {
  const { label, wire, placeholder } = detailFields[key];
  return {
    header: label,
    type: placeholder === 'DATE' ? 'date' : wire === 'number' ? 'number' : 'text',
    width: key === 'orderNote' ? 40 : undefined,
    value({ order: { [key]: value } }) {
      if (typeof value === 'boolean') return value ? 'yes' : null;
      return Array.isArray(value) ? value.join(', ') : value;
    },
  };
}

function usedText({ materialOrdersUsed }: Order): string {
  return materialOrdersUsed
    .map((line) => {
      const text = lineText({ ...line, ceiledQuantity: line.quantityNeeded });
      return line.batchNumber ? `${text} (batch ${line.batchNumber})` : text;
    })
    .join('; ');
}

function basisOf({ doseBasis, materialOrdersUsed }: Order): Basis | null {
  if (materialOrdersUsed.length === 0) return doseBasis;
  return weakest([doseBasis ?? 'spec', ...materialOrdersUsed.map(({ basis }) => basis)]);
}

/** A name and a number of two different payers must not be mixed. */
function payerOf({ order, soldTo }: Line): Pick<Order, 'payerName' | 'payerNumber'> {
  return order.payerName || order.payerNumber ? order : soldTo;
}

/** A pass of another season does not pay for this order. */
function seasonPassOf({ order, soldTo }: Line): string | null {
  const day = (order.applicationScheduledDate ?? order.completedDate)?.slice(0, 10);
  return !day || seasonPassRunsOn(soldTo, day) ? soldTo.seasonPass : null;
}
