import type { Transport } from '../api/client.ts';
import { storageError } from './db/errors.ts';
import { inProcessTransport } from './in-process.ts';
import { createService } from './service.ts';
import { openWorkspace } from './workspace/open.ts';

const mostWarnings = 5;

/**
 * The service inside the caller's own process, for whoever holds the database. No dispatcher may be running, so each
 * write is followed by the background work that is due. `close` waits for it, and tells `warn` what went wrong.
 * With `hasUi`, it is told as it happens, and an import runs in a thread, which `close` stops.
 */
export async function embed(
  location: string,
  as?: string,
  warn?: (text: string) => void,
  hasUi = false,
): Promise<{ send: Transport; close(): Promise<void> }> {
  const database = await openWorkspace(location);
  const closing = new AbortController();
  const service = createService(database, { threadsUntil: hasUi ? closing.signal : undefined });
  const send = inProcessTransport(service, { kind: 'owner', as });
  let troubles: string[] = [];
  let working = Promise.resolve();
  let isPlanned = false;

  function planWork(feature: string): void {
    if (isPlanned) return;
    isPlanned = true;
    working = working.then(async () => {
      isPlanned = false;
      const found = await import('./runs/drain.ts')
        // Without a mail server, every import would warn about a mail that only repeats its report.
        .then(({ drainRuns }) =>
          drainRuns(database, undefined, { tellsOfHeld: feature !== 'imports' && feature !== 'jobs' }),
        )
        .catch((error: unknown) => [`Background work was left for later. ${storageError(error).message}`]);
      // Whoever writes to the outbox itself follows that mail, and would be told twice.
      if (feature !== 'mail') troubles = troubles.concat(found);
      if (hasUi) tellTroubles();
    });
  }

  function tellTroubles(): void {
    for (const trouble of troubles.slice(0, mostWarnings)) warn?.(trouble);
    if (troubles.length > mostWarnings) warn?.(`And ${troubles.length - mostWarnings} more: see "planner mail list".`);
    troubles = [];
  }

  return {
    async send(request) {
      const answer = await send(request);
      if (request.route.effect !== 'read' && request.mode === 'call') planWork(request.feature);
      return answer;
    },
    async close() {
      closing.abort();
      await working;
      tellTroubles();
      await database.close();
    },
  };
}
