import * as z from 'zod';
import { statuses } from '../../domain/orders/status.ts';
import { historyEntry } from '../history.ts';
import { guardedOrder, order, savedOrder } from '../order.ts';
import { orderFilters } from '../order-filters.ts';
import { orderPayload } from '../order-payload.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { byId, readInput, whole } from '../schemas.ts';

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
  allIds: route({
    method: 'POST',
    path: '/v1/planner/orders/AllIds',
    summary: 'list the ids of all orders that match a filter',
    policy: 'signedIn',
    effect: 'read',
    input: readInput(orderFilters),
    output: z.array(z.number()),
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
      /** The status that was read. Another one is a conflict, but 8 self-completes the order. */
      status: z.int().optional(),
      /** What was used. It counts only with the status 8. */
      materialsUsed: z.unknown().optional(),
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
