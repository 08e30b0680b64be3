import type { Transport } from '../api/client.ts';
import { inProcessTransport } from './in-process.ts';
import { createService } from './service.ts';
import { openWorkspace } from './workspace/open.ts';

/** The service inside the caller's own process, for whoever holds the database. */
export async function embed(location: string, as?: string): Promise<{ send: Transport; close(): Promise<void> }> {
  const database = await openWorkspace(location);
  return { send: inProcessTransport(createService(database), { kind: 'owner', as }), close: database.close };
}
