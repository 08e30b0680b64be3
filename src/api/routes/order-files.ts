import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { guardedOrder, orderFile, savedOrder } from '../order.ts';
import { route } from '../route.ts';
import { byId, readInput, whole } from '../schemas.ts';

export const routes = {
  uploadChecklist: route({
    method: 'POST',
    path: '/v1/planner/orders/{id}/checklist',
    summary: 'upload a checklist',
    policy: 'order.uploadChecklist',
    effect: 'write',
    upload: true,
    input: readInput({ paper: field.boolean({ label: 'Filled in on paper' }) }, guardedOrder),
    output: savedOrder,
  }),
  checklist: route({
    method: 'GET',
    path: '/export/checklist/completed',
    summary: 'download a completed checklist',
    policy: 'signedIn',
    effect: 'read',
    input: byId,
    output: 'file',
  }),
  list: route({
    method: 'GET',
    path: '/v1/planner/orders/{id}/attachments',
    summary: "list an order's files, its checklists included",
    policy: 'signedIn',
    effect: 'read',
    input: byId,
    output: z.array(orderFile),
  }),
  attach: route({
    method: 'POST',
    path: '/v1/planner/orders/{id}/attachments',
    summary: 'attach files to an order',
    policy: 'order.edit',
    effect: 'write',
    upload: true,
    input: z.strictObject(guardedOrder),
    output: savedOrder,
  }),
  download: route({
    method: 'GET',
    path: '/v1/planner/orders/{id}/attachments/{attachmentId}',
    aliases: ['/orders/{id}/attachments/{attachmentId}'],
    summary: 'download a file of an order',
    policy: 'signedIn',
    effect: 'read',
    input: z.strictObject({ id: whole, attachmentId: whole }),
    output: 'file',
  }),
  detach: route({
    method: 'DELETE',
    path: '/v1/planner/orders/{id}/attachments/{attachmentId}',
    summary: 'remove an attachment',
    policy: 'order.edit',
    effect: 'write',
    input: z.strictObject({ ...guardedOrder, attachmentId: whole }),
    output: savedOrder,
  }),
};
