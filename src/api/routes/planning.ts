import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { Problem } from '../../domain/fields.ts';
import { regionFilter } from '../../domain/master-data/regions.ts';
import { orderTypes } from '../../domain/orders/types.ts';
import { conflictKinds } from '../../domain/planning/conflicts.ts';
import { readTaskId, taskTypes } from '../../domain/planning/tasks.ts';
import { basis, materialLine } from '../doses.ts';
import { historyEntry } from '../history.ts';
import { route } from '../route.ts';
import { named, optionalNumber, optionalText, readInput, region, whole } from '../schemas.ts';
import { assignee } from './users.ts';

const providerFilters = {
  providers: field.many(field.reference({ label: 'Provider', help: 'plant or name', flag: 'provider' })),
  providersIds: field.many(field.id('Provider ids')),
  region: regionFilter,
};

export const planningFilters = {
  ...providerFilters,
  applicators: field.many(field.reference({ label: 'Applicator', flag: 'applicator', placeholder: 'EMAIL' })),
  applicatorsIds: field.many(field.id('Applicator ids')),
};

export const periodFields = {
  from: field.day({ label: 'From', help: "this day included, on each order's clock" }),
  to: field.day({ label: 'To', help: 'this day included' }),
};

export const schedulerItem = z.object({
  /** The order's id behind a 9 for its application, or an 8 for its validation. */
  id: z.number(),
  type: z.enum(taskTypes),
  start: z.string(),
  end: z.string(),
  number: z.number(),
  soldToName: z.string(),
  shipToName: z.string(),
  shipToAddress: z.string(),
  roomName: optionalText,
  cropName: optionalText,
  userId: optionalNumber,
  status: z.number(),
  // Beyond the spec's item.
  statusName: z.string(),
  userFullName: optionalText,
  username: optionalText,
  orderId: z.number(),
  orderType: z.enum(orderTypes),
  version: z.number(),
  providerId: z.number(),
  roomId: optionalNumber,
  timezone: z.string(),
});
export type SchedulerItem = z.output<typeof schedulerItem>;

export const movedItem = schedulerItem.extend({ warnings: z.array(z.string()), changes: historyEntry.shape.changes });
export type MovedItem = z.output<typeof movedItem>;

const plannedDay = z.object({ day: z.string(), applications: z.number(), validations: z.number() });
export type PlannedDay = z.output<typeof plannedDay>;

export const conflict = z.object({
  kind: z.enum(conflictKinds),
  /** The person, or the ship-to and its room. */
  subject: z.string(),
  /** Null for an order that has no date. */
  start: optionalText,
  end: optionalText,
  numbers: z.array(z.number()),
  items: z.array(schedulerItem),
});
export type Conflict = z.output<typeof conflict>;

export const pickLine = z.object({
  applicator: named.extend({ username: z.string() }).nullable(),
  ...materialLine.omit({ batchNumber: true }).shape,
  orders: z.array(
    z.object({
      number: z.number(),
      status: z.number(),
      applicationScheduledDate: z.string(),
      shipToName: z.string(),
      roomName: optionalText,
      quantityNeeded: z.number(),
      ceiledQuantity: z.number(),
      batchNumber: optionalText,
      basis,
    }),
  ),
});
export type PickLine = z.output<typeof pickLine>;

const moveFields = {
  id: field.parsed(
    { label: 'Task id', wire: 'number', required: true },
    (id) => readTaskId(id) ?? new Problem("A task's id is its order's id behind a 9 (application) or 8 (validation)."),
  ),
  start: field.text({ label: 'Start' }),
  end: field.text({ label: 'End' }),
  user: field.reference({ label: 'Who does it' }),
  userId: field.id('Who does it; null is nobody'),
};

/** A scheduler sends back the whole item that it was given. */
const restOfItem = Object.fromEntries(
  Object.keys(schedulerItem.omit({ id: true, start: true, end: true, userId: true }).shape).map((key) => [
    key,
    z.unknown().optional(),
  ]),
) as Record<never, never>;

/** Without a period, this month. */
const shownTasks = readInput({
  ...planningFilters,
  ...periodFields,
  cancelled: field.boolean({ label: 'Cancelled too' }),
});

const reading = { method: 'POST', policy: 'planning.read', effect: 'read' } as const;

export const routes = {
  providers: route({
    ...reading,
    path: '/v1/planner/providers/scheduler',
    summary: 'list the providers of the planning',
    input: readInput(providerFilters),
    output: z.array(named.extend({ plant: z.string(), region, /** The date in its country. */ today: z.string() })),
  }),
  users: route({
    ...reading,
    path: '/v1/planner/users/scheduler',
    summary: 'list the applicators of the planning',
    input: readInput(planningFilters),
    output: z.array(assignee.extend({ name: z.string() })),
  }),
  items: route({
    ...reading,
    path: '/v1/planner/orders/scheduler',
    summary: 'see the planning',
    input: shownTasks,
    output: z.array(schedulerItem),
  }),
  days: route({
    ...reading,
    path: '/v1/planner/planning/days',
    summary: 'count the tasks of each day',
    input: shownTasks,
    output: z.array(plannedDay),
  }),
  move: route({
    method: 'PUT',
    path: '/v1/planner/orders/scheduler',
    summary: 'move a task of the planning',
    policy: 'order.edit',
    effect: 'write',
    input: readInput(moveFields, { ...restOfItem, version: whole.optional(), status: z.int().optional() }),
    output: movedItem,
  }),
  conflicts: route({
    ...reading,
    path: '/v1/planner/planning/conflicts',
    summary: 'list the conflicts of the planning',
    /** Without a period, all work that is still to be done. */
    input: readInput({ ...planningFilters, ...periodFields }),
    output: z.array(conflict),
  }),
  pickList: route({
    ...reading,
    path: '/v1/planner/planning/pick-list',
    summary: 'make a pick list of materials',
    input: readInput({
      ...planningFilters,
      from: { ...periodFields.from, required: true },
      to: { ...periodFields.to, required: true },
    }),
    output: z.object({ lines: z.array(pickLine), ordersWithoutMaterials: z.array(z.number()) }),
  }),
};
