import type { Transport } from '../api/client.ts';
import { storageError } from './db/errors.ts';
import { inProcessTransport } from './in-process.ts';
import { createService } from './service.ts';
import { openWorkspace } from './workspace/open.ts';

const mostWarnings = 5;

/**
 * The service inside the caller's own process, for whoever holds the database. No dispatcher may be running, so each
 * write is followed by the background work that is due. `close` waits for it, and tells `warn` what went wrong.
 */
export async function embed(
  location: string,
  as?: string,
  warn?: (text: string) => void,
): Promise<{ send: Transport; close(): Promise<void> }> {
  const database = await openWorkspace(location);
  const send = inProcessTransport(createService(database), { kind: 'owner', as });
  let troubles: string[] = [];
  let working = Promise.resolve();
  let isPlanned = false;

  function planWork(isWatched: boolean): void {
    if (isPlanned) return;
    isPlanned = true;
    working = working.then(async () => {
      isPlanned = false;
      const found = await import('./runs/drain.ts')
        .then(({ drainRuns }) => drainRuns(database))
        .catch((error: unknown) => [`Background work was left for later. ${storageError(error).message}`]);
      if (!isWatched) troubles = troubles.concat(found);
    });
  }

  return {
    async send(request) {
      const answer = await send(request);
      // Whoever writes to the outbox itself follows that mail, and would be told twice.
      if (request.route.effect !== 'read' && request.mode === 'call') planWork(request.feature === 'mail');
      return answer;
    },
    async close() {
      await working;
      for (const trouble of troubles.slice(0, mostWarnings)) warn?.(trouble);
      if (troubles.length > mostWarnings)
        warn?.(`And ${troubles.length - mostWarnings} more: see "planner mail list".`);
      await database.close();
    },
  };
}
