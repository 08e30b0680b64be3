import type { Schema } from '../../migration.ts';
import { integer, text } from './columns.ts';

export async function generatedFiles({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('generatedFiles', {
    id: 'id',
    type: text,
    at: text,
    // Not a reference: having exported must not stop the undoing of the import that made a user.
    userId: integer,
    username: text,
    name: text,
    contentType: text,
    subject: text,
    count: integer,
    status: text,
    error: 'text',
    aliveUntil: 'text',
    size: 'bigint',
    keptUntil: 'text',
    content: 'blob',
  });
  await createIndex('generatedFiles', 'at', ['at', 'id']);
  await createIndex('generatedFiles', 'kept', ['keptUntil', 'size']);
}
