import type { Schema } from '../../migration.ts';
import { idOf, integer, text } from './columns.ts';
import { orderTable } from './orders.ts';

const scoped = ['providerId', 'region', 'countryCode'];
const narrowing = [...scoped, 'status', 'soldToId', 'shipToId', 'cropId', 'applicationDay', 'applicationAt'];
/** Removing a record looks for the orders that refer to it, which without an index reads them all each time. */
const references = ['soldToId', 'shipToId', 'roomId', 'applicatorId', 'validatorId', 'accountManagerId'];

export async function archives({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('archives', {
    id: 'id',
    name: text,
    nameKey: 'text not null unique',
    before: 'text',
    at: text,
    username: text,
  });
  await createTable('archivedOrders', { archiveId: idOf('archives'), ...orderTable, id: 'integer primary key' });
  await createIndex('archivedOrders', 'list', ['archiveId', 'number', 'id', ...narrowing]);
  await createIndex('archivedOrders', 'parties', ['archiveId', ...scoped, 'soldToId', 'shipToId']);
  for (const column of references) await createIndex('archivedOrders', column, [column]);
  await createTable('archivedRecords', {
    id: 'id',
    archiveId: idOf('archives'),
    kind: text,
    recordId: integer,
    nameKey: text,
    content: text,
  });
  await createIndex('archivedRecords', 'record', ['archiveId', 'kind', 'recordId']);
}
