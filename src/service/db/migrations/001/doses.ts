import type { Schema } from '../../migration.ts';
import { integer, version } from './columns.ts';

export async function doses({ createTable }: Schema): Promise<void> {
  await createTable('assumptions', {
    id: 'id',
    version,
    key: 'text not null unique',
    confirmed: integer,
    value: 'text',
  });
}
