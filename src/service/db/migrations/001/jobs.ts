import type { Schema } from '../../migration.ts';
import { idOf, integer, optionalIdOf, text } from './columns.ts';

export async function jobs({ createTable, createIndex }: Schema): Promise<void> {
  await createTable('schedules', {
    name: 'text primary key',
    cron: text,
    zone: text,
    nextAt: 'text',
    username: 'text',
  });
  await createTable('jobRuns', {
    id: 'id',
    runId: optionalIdOf('runs'),
    job: text,
    username: text,
    scheduled: integer,
    options: text,
    ending: 'text',
    summary: 'text',
    importId: 'integer',
    filesDone: integer,
    filesTotal: integer,
    aficError: 'integer',
  });
  await createIndex('jobRuns', 'job', ['job', 'id']);
  await createIndex('jobRuns', 'run', ['runId'], { unique: true });
  await createTable('jobLog', { id: 'id', jobRunId: idOf('jobRuns'), at: text, level: text, message: text });
  await createIndex('jobLog', 'run', ['jobRunId', 'id']);
  await createTable('jobFiles', { id: 'id', importId: integer, source: text, sha256: text });
  await createTable('aficSent', { orderId: 'integer primary key', mark: text });
  await createTable(
    'orderSyncs',
    { orderId: integer, target: text, runId: idOf('runs') },
    'primary key ("orderId", target)',
  );
  await createIndex('orderSyncs', 'run', ['runId']);
}
