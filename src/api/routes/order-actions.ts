import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { treatmentFields } from '../../domain/materials/treatment-fields.ts';
import { actionNames } from '../../domain/orders/actions.ts';
import { maintenanceMotives, sequences } from '../../domain/orders/lists.ts';
import { statuses, statusFilter } from '../../domain/orders/status.ts';
import { orderTypes } from '../../domain/orders/types.ts';
import { guardedOrder, order, savedOrder } from '../order.ts';
import { orderFilters } from '../order-filters.ts';
import { route } from '../route.ts';
import { byId, optionalText, readInput, shapeOf, whole } from '../schemas.ts';

const mostIds = 1000;
const scalar = z.union([z.string(), z.number()], { error: 'must be text or a number' });
const customer = { help: 'SAP number or exact name', placeholder: 'CUSTOMER' };

export const actionOffer = z.object({
  action: z.enum(actionNames),
  label: z.string(),
  open: z.boolean(),
  reason: optionalText,
});

export const parentFilters = {
  soldTo: field.reference({ label: 'Sold to', ...customer }),
  shipTo: field.reference({ label: 'Ship to', ...customer }),
  crop: field.reference({ label: 'Crop' }),
  sequenceNumber: field.choice(sequences, { label: 'The sequence of the order that follows', flag: 'sequence' }),
  status: field.many({ ...statusFilter, help: 'by default, all but cancelled' }),
  soldToId: field.id('Sold-to id'),
  shipToId: field.id('Ship-to id'),
  cropId: field.id('Crop id'),
};

export const parentCandidate = order.pick({
  id: true,
  number: true,
  roomName: true,
  applicationScheduledDate: true,
  type: true,
  status: true,
  statusName: true,
  sequenceNumber: true,
  season: true,
});

export const motive = z.object({ id: z.number(), name: z.enum(maintenanceMotives), basis: z.literal('assumed') });

const changedOrders = z.object({
  /** How many were changed. One that already was as asked is left as it is. */
  count: z.number(),
  /** Those that were named by id. */
  orders: z.array(savedOrder),
});
export type ChangedOrders = z.output<typeof changedOrders>;

export const managerField = field.reference({
  label: 'Account manager',
  help: 'SAP number, email or exact name',
  flag: 'manager',
  refersTo: 'accountManagers',
});
export const seasonField = field.reference({ label: 'Season', help: 'one from "planner seasons list"' });

export const routes = {
  offered: route({
    method: 'GET',
    path: '/v1/planner/orders/{id}/actions',
    summary: 'see which actions are open on an order, and why the others are not',
    policy: 'signedIn',
    effect: 'read',
    input: byId,
    output: z.array(actionOffer),
  }),
  accept: route({
    method: 'PUT',
    path: '/v1/planner/orders/created',
    summary: 'accept an online order',
    policy: 'order.edit',
    effect: 'write',
    input: z.strictObject({ ...guardedOrder, status: z.literal(statuses.created.code).optional() }),
    output: savedOrder,
  }),
  unrelease: route({
    method: 'PUT',
    path: '/v1/planner/orders/unrelease',
    summary: 'unrelease an order',
    policy: 'order.edit',
    effect: 'write',
    input: z.strictObject({ ...guardedOrder, message: z.string().nullish() }),
    output: savedOrder,
  }),
  unassign: route({
    method: 'PUT',
    path: '/v1/planner/orders/unassign',
    summary: 'take an order from its applicator',
    policy: 'order.edit',
    effect: 'write',
    input: z.strictObject({ ...guardedOrder, message: z.string().nullish() }),
    output: savedOrder,
  }),
  apply: route({
    method: 'PUT',
    path: '/v1/planner/orders/apply',
    summary: 'set an order as applied',
    policy: 'order.apply',
    effect: 'write',
    input: z.strictObject(guardedOrder),
    output: savedOrder,
  }),
  endDropOff: route({
    method: 'POST',
    path: '/v1/planner/orders/dropoff',
    summary: 'end a drop-off',
    policy: 'order.endDropOff',
    effect: 'write',
    input: z.strictObject({
      ...guardedOrder,
      /** A row names its variety by id, else by name, else by code. */
      varieties: z.array(
        z.strictObject({
          id: whole.nullish(),
          name: z.string().max(255).nullish(),
          code: z.string().max(255).nullish(),
          quantity: scalar.nullish(),
          unit: z.literal('BINS').nullish(),
          batch: z.string().max(255).nullish(),
        }),
      ),
    }),
    output: savedOrder,
  }),
  selfComplete: route({
    method: 'PUT',
    path: '/v1/planner/orders/selfComplete',
    summary: 'self-complete an order',
    policy: 'order.edit',
    effect: 'write',
    /** Without `materials`, the order's own were used. */
    input: z.strictObject({ ...guardedOrder, ...shapeOf({ materials: treatmentFields.materials }) }),
    output: savedOrder,
  }),
  parents: route({
    method: 'GET',
    path: '/v1/planner/orders/previousSequence',
    summary: 'list the orders that another can follow',
    policy: 'planner',
    effect: 'read',
    input: readInput(parentFilters),
    output: z.array(parentCandidate),
  }),
  motives: route({
    method: 'GET',
    path: '/v1/planner/maintenance/byOrderType',
    summary: 'list the motives of a maintenance order',
    policy: 'planner',
    effect: 'read',
    input: readInput({ orderType: field.choice(orderTypes, { label: 'Order type', required: true }) }),
    output: z.array(motive),
  }),
  assignManager: route({
    method: 'PUT',
    path: '/v1/planner/orders/assignAccountManager',
    summary: 'assign an account manager',
    policy: 'order.assignManager',
    effect: 'write',
    input: readInput(
      { accountManager: managerField, accountManagerId: field.id('Account manager id') },
      { orderId: z.array(whole).max(mostIds) },
    ),
    output: changedOrders,
  }),
  archive: route({
    method: 'PUT',
    path: '/v1/planner/orders/archive',
    summary: 'archive orders',
    policy: 'order.archive',
    effect: 'write',
    input: readInput(
      { season: { ...seasonField, required: true } },
      {
        ids: z.array(whole).max(mostIds).nullish(),
        /** Counts only without `ids`: then every order that it matches is archived. */
        filter: readInput(orderFilters).nullish(),
      },
    ),
    output: changedOrders,
  }),
};
