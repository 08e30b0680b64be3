import * as z from 'zod';
import * as field from '../../domain/field-kinds.ts';
import { pageInput, pageOf } from '../paging.ts';
import { route } from '../route.ts';
import { byId, optionalText, readInput } from '../schemas.ts';

const mailStatuses = ['waiting', 'sending', 'held', 'sent', 'partial', 'failed', 'withdrawn'] as const;
export type MailStatus = (typeof mailStatuses)[number];

const recipient = z.object({
  address: z.string(),
  status: z.enum(['pending', 'sent', 'refused']),
  reply: optionalText,
});
export type Recipient = z.output<typeof recipient>;

export const mail = z.object({
  id: z.number(),
  status: z.enum(mailStatuses),
  to: z.array(z.string()),
  subject: z.string(),
  text: z.string(),
  /** Their names. */
  attachments: z.array(z.string()),
  recipients: z.array(recipient),
  messageId: optionalText,
  attempts: z.number(),
  error: optionalText,
  createdAt: z.string(),
  nextAttemptAt: optionalText,
  finishedAt: optionalText,
});
export type Mail = z.output<typeof mail>;

export const mailFilters = {
  status: field.many(field.choice(mailStatuses, { label: 'Status' })),
  search: field.text({ label: 'Search', help: 'any part of a recipient or the subject' }),
};
export const mailSorts = ['id'] as const;

export const routes = {
  page: route({
    method: 'POST',
    path: '/v1/planner/mail/page',
    summary: 'read the outbox',
    policy: 'superAdmin',
    effect: 'read',
    paged: true,
    input: pageInput(mailFilters, mailSorts),
    output: pageOf(mail),
  }),
  get: route({
    method: 'GET',
    path: '/v1/planner/mail/{id}',
    summary: 'read a mail',
    policy: 'superAdmin',
    effect: 'read',
    input: byId,
    output: mail,
  }),
  retry: route({
    method: 'POST',
    path: '/v1/planner/mail/{id}/retry',
    summary: 'retry a mail',
    policy: 'superAdmin',
    effect: 'write',
    input: byId,
    output: mail,
  }),
  test: route({
    method: 'POST',
    path: '/v1/planner/mail/test',
    summary: 'send a test mail',
    policy: 'superAdmin',
    effect: 'write',
    input: readInput({ to: field.email({ label: 'Recipient', required: true }) }),
    output: mail,
  }),
};
