import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { countryField } from '../../domain/master-data/countries.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { statuses, statusFilter } from '../../domain/orders/status.ts';
import { orderTypes } from '../../domain/orders/types.ts';
import { historyEntry } from '../history.ts';
import { guardedOrder, order, savedOrder } from '../order.ts';
import { orderPayload } from '../order-payload.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { byId, whole } from '../schemas.ts';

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

const longestShift = 3660;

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
    input: orderPayload({
      /** 2 releases the order as it is created. */
      status: z.literal([statuses.online.code, statuses.created.code, statuses.scheduled.code]).optional(),
      /** The same key with the same order answers the order that it made the first time. */
      idempotencyKey: z.string().min(1).max(200).optional(),
    }),
    output: savedOrder,
  }),
  update: route({
    method: 'PUT',
    path: '/v1/planner/orders',
    summary: 'edit an order',
    policy: 'order.edit',
    effect: 'write',
    /** A merge patch: what is left out stays, and `null` clears. */
    input: orderPayload({
      ...guardedOrder,
      /** The status that was read. Another one is a conflict. */
      status: z.int().optional(),
      /** Moves the appointment by whole days. */
      shift: z.int().min(-longestShift).max(longestShift).optional(),
      /** Calculates the materials again, from the room and the catalogue as they are now. */
      recalculate: z.boolean().optional(),
    }),
    output: savedOrder,
  }),
  status: route({
    method: 'GET',
    path: '/v1/planner/orders/{id}/status',
    summary: "read an order's status",
    policy: 'signedIn',
    effect: 'read',
    input: byId,
    output: order.pick({ id: true, status: true, statusName: true, version: true }),
  }),
  release: route({
    method: 'PUT',
    path: '/v1/planner/orders/release',
    summary: 'release an order',
    policy: 'order.edit',
    effect: 'write',
    input: z.strictObject({ ...guardedOrder, status: z.literal(statuses.scheduled.code).optional() }),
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
      ...guardedOrder,
      /** -1 cancels, 2 reopens. */
      status: z.literal([statuses.cancelled.code, statuses.scheduled.code]),
      message: z.string().nullish(),
    }),
    output: savedOrder,
  }),
};
