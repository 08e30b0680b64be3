import type { Schema } from '../../migration.ts';
import { text } from './columns.ts';

export async function jobs({ createTable }: Schema): Promise<void> {
  await createTable('schedules', {
    name: 'text primary key',
    cron: text,
    zone: text,
    nextAt: 'text',
    username: 'text',
  });
}
