import { timingSafeEqual } from 'node:crypto';
import { PlannerError } from '../../domain/errors.ts';
import { hashOf } from '../auth/tokens.ts';
import type { Database } from '../db/database.ts';
import { listen } from '../http/server.ts';
import type { Certificate } from '../http/tls.ts';
import type { Visit } from '../http/visit.ts';
import { RunBoard } from '../runs/board.ts';
import { startDispatcher } from '../runs/dispatcher.ts';
import { keepSchedules } from '../schedules/scheduler.ts';
import { createService } from '../service.ts';
import { sweepWorkFolders } from '../work-folders.ts';
import type { Log } from './log.ts';

const linger = 250;
const longestFollowing = 10_000;

interface Options {
  host: string;
  port: number;
  tls?: Certificate;
  log: Log;
  /** Without it, no metrics are kept. It is no user's token, so that it also works while the database is down. */
  metricsToken?: string;
}

/** One process's part of a service: its socket and its background work. */
export async function startInstance(
  database: Database,
  { log, metricsToken, ...socket }: Options,
): Promise<{ url: string; stop(): Promise<void> }> {
  const swept = await sweepWorkFolders();
  const metrics = metricsToken ? (await import('./metrics.ts')).createMetrics(database) : undefined;
  const board = new RunBoard();
  const server = await listen(createService(database, { board }), {
    ...socket,
    logFailure: log.failure,
    onEnd(visit) {
      log.request(visit);
      metrics?.count(visit);
    },
    async metrics(visit): Promise<void> {
      requireToken(visit, metricsToken);
      await metrics?.send(visit, server.requestsInProgress());
    },
  });
  if (swept > 0) log.info('Removed the temporary folders that a killed process left.', { folders: swept });
  const dispatcher = startDispatcher(database, { warn: log.warn, board });
  const stopping = new AbortController();
  const scheduler = keepSchedules(database, log.warn, stopping.signal);

  return {
    url: server.url,
    async stop() {
      stopping.abort();
      // A request may be following an import that another instance works on, and is told so before it is cut.
      const deadline = setTimeout(() => board.closing.abort(), longestFollowing);
      await Promise.all([server.close(linger), dispatcher.then(({ stop }) => stop()), scheduler]).finally(() => {
        clearTimeout(deadline);
        board.closing.abort();
      });
    },
  };
}

function requireToken({ bearer = '' }: Visit, token: string | undefined): void {
  if (!token) {
    throw new PlannerError('not_found', 'This instance keeps no metrics.', {
      hint: 'Start it with PLANNER_METRICS_TOKEN set, and send that as a bearer token.',
    });
  }
  if (timingSafeEqual(Buffer.from(hashOf(bearer)), Buffer.from(hashOf(token)))) return;
  throw new PlannerError('unauthenticated', 'The metrics need their own token.', {
    hint: "Send the instance's PLANNER_METRICS_TOKEN as a bearer token.",
  });
}
