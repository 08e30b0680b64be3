import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { countryField } from '../../domain/master-data/countries.ts';
import { customerTypes } from '../../domain/master-data/customers.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { volumeUnits } from '../../domain/master-data/rooms.ts';
import { bases, materialTypes } from '../../domain/materials/calculation.ts';
import { formulationNames, levels } from '../../domain/materials/formulations.ts';
import {
  type DetailKey,
  detailFields,
  detailKeys,
  type OrderDetails,
  orderFields,
  sequences,
} from '../../domain/orders/input.ts';
import { statuses, statusFilter } from '../../domain/orders/status.ts';
import { orderTypes } from '../../domain/orders/types.ts';
import { historyEntry } from '../history.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { address, byId, named, optionalNumber, optionalText, region, shapeOf, whole } from '../schemas.ts';

const basis = z.enum(bases);
const party = named.extend({
  number: optionalText,
  type: z.literal(Object.values(customerTypes)),
  phone: optionalText,
  address,
});
const person = named.extend({ username: z.string() }).nullable();

const detailSchemas: Record<'text' | 'boolean', z.ZodType> = { text: optionalText, boolean: z.boolean().nullable() };
const details = Object.fromEntries(detailKeys.map((key) => [key, detailSchemas[detailFields[key].wire]])) as {
  [K in DetailKey]: z.ZodType<Required<OrderDetails>[K]>;
};

export const order = z.object({
  id: z.number(),
  number: z.number(),
  version: z.number(),
  type: z.enum(orderTypes),
  status: z.number(),
  statusName: z.string(),
  season: z.string(),
  region,
  timezone: z.string(),
  language: z.string(),
  provider: named.extend({ plant: z.string() }),
  soldTo: party,
  shipTo: party,
  /** With the volume that the order was calculated for. */
  room: named.extend({ volume: z.number(), unit: z.enum(volumeUnits) }).nullable(),
  crop: named.nullable(),
  formulation: z
    .object({ id: z.number(), name: z.enum(formulationNames), level: z.enum(levels).nullable() })
    .nullable(),
  applicationScheduledDate: optionalText,
  validationScheduledDate: optionalText,
  completedDate: optionalText,
  applicator: person,
  validator: person,
  sequenceNumber: z.enum(sequences).nullable(),
  parentOrderNumber: optionalNumber,
  ...details,
  materialOrdersRecommended: z.array(
    named.extend({
      number: z.string(),
      materialType: z.enum(materialTypes),
      contentSize: z.number(),
      unit: z.string(),
      quantityNeeded: z.number(),
      ceiledQuantity: z.number(),
      basis,
    }),
  ),
  calculation: z
    .object({
      basis,
      steps: z.array(z.object({ label: z.string(), formula: z.string(), value: z.number(), unit: z.string(), basis })),
    })
    .nullable(),
  // The flat names of the spec's order row.
  soldToName: z.string(),
  shipToName: z.string(),
  cropName: optionalText,
  roomName: optionalText,
  roomVolume: optionalNumber,
  applicatorId: optionalNumber,
  validatorId: optionalNumber,
});
export type Order = z.output<typeof order>;

export const savedOrder = order.extend({ warnings: z.array(z.string()) });
export type SavedOrder = z.output<typeof savedOrder>;

const customer = { help: 'SAP number or exact name', placeholder: 'CUSTOMER' };

export const orderFilters = {
  status: field.many(statusFilter),
  orderTypes: field.many(field.choice(orderTypes, { label: 'Order type', flag: 'type', placeholder: 'TYPE' })),
  customer: field.text({ label: 'Customer', help: "any part of the sold-to's or ship-to's name" }),
  soldTo: field.reference({ label: 'Sold to', ...customer }),
  shipTo: field.reference({ label: 'Ship to', ...customer }),
  providers: field.many(field.reference({ label: 'Provider', help: 'plant or name', flag: 'provider' })),
  room: field.text({ label: 'Room', help: 'its name', placeholder: 'NAME' }),
  crop: field.reference({ label: 'Crop' }),
  countries: field.many(countryField({ label: 'Country', flag: 'country' })),
  applicator: field.reference({ label: 'Applicator', placeholder: 'EMAIL' }),
  applicationScheduledFrom: field.day({ label: 'From', help: "this day included, on the order's clock", flag: 'from' }),
  applicationScheduledTo: field.day({ label: 'To', help: 'this day included', flag: 'to' }),
  dateField: field.choice(['scheduled', 'completed'], { label: 'The date that From and To apply to' }),
  season: field.text({ label: 'Season', help: 'a name, or all', placeholder: 'NAME' }),
  region: regionFilter,
  ids: field.many(field.id('Order ids')),
  providersIds: field.many(field.id('Provider ids')),
  customerId: field.id('Sold-to or ship-to id'),
  soldToId: field.id('Sold-to id'),
  shipToId: field.id('Ship-to id'),
  roomId: field.id('Room id'),
  cropId: field.id('Crop id'),
};
export const orderSorts = ['applicationScheduledDate', 'number', 'status', 'type', 'soldToName', 'shipToName'] as const;

export const orderInput = z.strictObject(shapeOf(orderFields));

const statusChange = {
  id: whole,
  /** The version that was read. A newer one is a conflict. */ version: whole.optional(),
};

export const routes = {
  page: route({
    method: 'POST',
    path: '/v1/planner/orders/page',
    summary: 'list orders',
    policy: 'signedIn',
    effect: 'read',
    paged: true,
    input: pageInput(orderFilters, orderSorts),
    output: pageOf(order),
  }),
  idByNumber: route({
    method: 'POST',
    path: '/v1/planner/orders/idByNumber',
    summary: 'find the ids of order numbers',
    policy: 'signedIn',
    effect: 'read',
    input: z.strictObject({ ids: z.array(whole).max(1000) }),
    output: z.array(z.number()),
  }),
  get: route({
    method: 'GET',
    path: '/v1/planner/orders/{id}',
    summary: 'read an order',
    policy: 'signedIn',
    effect: 'read',
    input: byId,
    output: order,
  }),
  history: route({
    method: 'GET',
    path: '/v1/planner/orders/{id}/history',
    summary: "read an order's history",
    policy: 'signedIn',
    effect: 'read',
    input: byId,
    output: z.array(historyEntry),
  }),
  create: route({
    method: 'POST',
    path: '/v1/planner/orders',
    summary: 'create an order',
    policy: 'order.create',
    effect: 'write',
    input: orderInput.extend({
      /** 2 releases the order as it is created. */
      status: z.literal([statuses.created.code, statuses.scheduled.code]).optional(),
    }),
    output: savedOrder,
  }),
  release: route({
    method: 'PUT',
    path: '/v1/planner/orders/release',
    summary: 'release an order',
    policy: 'order.edit',
    effect: 'write',
    input: z.strictObject({ ...statusChange, status: z.literal(statuses.scheduled.code).optional() }),
    output: savedOrder,
  }),
  setStatus: route({
    method: 'PUT',
    path: '/v1/planner/orders/status',
    summary: 'cancel or reopen an order',
    // Who may depends on the action and the order's status, so the transition decides, and says who can.
    policy: 'signedIn',
    effect: 'write',
    input: z.strictObject({
      ...statusChange,
      /** -1 cancels, 2 reopens. */
      status: z.literal([statuses.cancelled.code, statuses.scheduled.code]),
      message: z.string().nullish(),
    }),
    output: savedOrder,
  }),
};
