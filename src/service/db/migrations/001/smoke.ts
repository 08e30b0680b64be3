import type { Schema } from '../../migration.ts';
import { text } from './columns.ts';

export function smoke({ createTable }: Schema): Promise<void> {
  return createTable('smokeOrders', { id: 'id', content: text, history: text });
}
