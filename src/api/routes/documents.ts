import * as z from 'zod';
import { reminderOutcomes } from '../../domain/documents/overdue.ts';
import * as field from '../../domain/field-kinds.ts';
import { guardedOrder, savedOrder } from '../order.ts';
import { route } from '../route.ts';
import { named, optionalNumber, readInput, whole } from '../schemas.ts';

const trial = field.boolean({ label: 'Trial', help: 'leaves no entry in the export history' });

const printing = {
  method: 'GET',
  policy: 'order.print',
  effect: 'read',
  input: readInput({ ids: field.many(field.integer({ label: 'Order ids' })), trial }),
  output: 'file',
} as const;

export const reminder = z.object({
  provider: named,
  /** How many of its orders are overdue. */
  overdue: z.number(),
  to: z.array(z.string()),
  outcome: z.enum(reminderOutcomes),
  mailId: optionalNumber,
});
export type Reminder = z.output<typeof reminder>;

export const routes = {
  checklist: route({ ...printing, path: '/export/pdf', summary: 'print checklists' }),
  labels: route({ ...printing, path: '/export/labels', summary: 'print labels' }),
  ddt: route({ ...printing, path: '/export/itddt', summary: 'print a DDT' }),
  summary: route({ ...printing, path: '/export/orders/pdf', summary: 'print a summary of orders' }),
  attachments: route({
    method: 'GET',
    path: '/export/zip/completed',
    summary: "download an order's attachments and completed checklist as a zip",
    policy: 'signedIn',
    effect: 'read',
    input: readInput({ trial }, { orderId: whole }),
    output: 'file',
  }),
  resendChecklist: route({
    method: 'POST',
    path: '/v1/planner/orders/{id}/checklist/resend',
    summary: 'send a checklist again',
    policy: 'superAdmin',
    effect: 'write',
    input: z.strictObject(guardedOrder),
    output: savedOrder.extend({ mailId: z.number() }),
  }),
  remind: route({
    method: 'POST',
    path: '/v1/planner/checklists/remind',
    summary: 'remind providers of overdue checklists',
    policy: 'admin',
    effect: 'write',
    input: readInput({ again: field.boolean({ label: 'Also those who were reminded today' }) }),
    output: z.array(reminder),
  }),
};
