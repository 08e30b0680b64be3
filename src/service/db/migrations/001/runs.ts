import type { Schema } from '../../migration.ts';

export async function runs(_: Schema): Promise<void> {}
