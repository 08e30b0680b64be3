import type { Schema } from '../../migration.ts';
import { idOf, integer, optionalIdOf, text } from './columns.ts';

export async function runs({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('runs', {
    id: 'id',
    kind: text,
    payload: text,
    state: text,
    attempts: integer,
    dueAt: 'text',
    claim: 'text',
    notice: 'text',
    error: 'text',
    createdAt: text,
    startedAt: 'text',
    finishedAt: 'text',
  });
  await createIndex('runs', 'due', ['dueAt']);
  await createIndex('runs', 'state', ['kind', 'state']);

  await createTable('mail', {
    id: 'id',
    runId: optionalIdOf('runs'),
    messageId: text,
    recipients: text,
    subject: text,
    searchKey: text,
    text,
    secretText: 'text',
    confidential: integer,
    attachmentNames: "text not null default '[]'",
    topic: 'text',
    withdrawn: 'integer not null default 0',
  });
  await createIndex('mail', 'run', ['runId'], { unique: true });
  await createIndex('mail', 'topic', ['topic', 'id']);

  await createTable('mailAttachments', {
    id: 'id',
    mailId: idOf('mail'),
    name: text,
    contentType: text,
    content: 'blob',
    checklistOf: 'text',
  });
  await createIndex('mailAttachments', 'mail', ['mailId']);
}
