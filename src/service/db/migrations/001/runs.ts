import type { Schema } from '../../migration.ts';
import { integer, optionalIdOf, text } from './columns.ts';

export async function runs({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('runs', {
    id: 'id',
    kind: text,
    payload: text,
    state: text,
    attempts: integer,
    dueAt: 'text',
    claim: 'text',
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
  });
  await createIndex('mail', 'run', ['runId'], { unique: true });
}
