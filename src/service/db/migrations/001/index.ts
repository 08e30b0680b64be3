import type { Migration } from '../../migration.ts';
import { archives } from './archives.ts';
import { catalogue, recommendations } from './catalogue.ts';
import { integer, text } from './columns.ts';
import { customers } from './customers.ts';
import { doses } from './doses.ts';
import { generatedFiles } from './exports.ts';
import { imports } from './imports.ts';
import { jobs } from './jobs.ts';
import { orderGroups } from './order-groups.ts';
import { orderIndexes } from './order-indexes.ts';
import { orderRoomKey } from './order-room-key.ts';
import { orders } from './orders.ts';
import { runs } from './runs.ts';
import { smoke } from './smoke.ts';
import { textIndex } from './text-index.ts';
import { users } from './users.ts';

export const migrate: Migration = async (schema) => {
  const { createTable, createIndex } = schema;
  await createTable('meta', { key: 'text primary key', value: text });
  await createTable('settings', { key: 'text primary key', value: text });
  await createTable('counters', { name: 'text primary key', value: integer });
  await createTable('recordHistory', {
    id: 'id',
    kind: text,
    recordId: integer,
    at: text,
    username: text,
    action: text,
    reason: 'text',
    changes: text,
  });
  await createIndex('recordHistory', 'record', ['kind', 'recordId', 'id']);
  for (const area of [catalogue, doses, customers, recommendations, users, orders, runs]) await area(schema);
  await generatedFiles(schema);
  await archives(schema);
  await imports(schema);
  await jobs(schema);
  await smoke(schema);
  await orderGroups(schema);
  await orderRoomKey(schema);
  await orderIndexes(schema);
  await textIndex(schema);
};
