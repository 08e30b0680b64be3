import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { appVersion } from '../../build-info.ts';
import type { Database } from '../db/database.ts';
import { requireReady } from '../health/readiness.ts';
import type { Visit } from '../http/visit.ts';
import { runKinds } from '../runs/workers.ts';

const runStates = ['waiting', 'running', 'held', 'failed'] as const;

interface Metrics {
  count(visit: Visit): void;
  send(visit: Visit, requestsInProgress: number): Promise<void>;
}

/** Every label comes from the program, never from a request, so the number of series is bounded. */
export function createMetrics(database: Database): Metrics {
  const registry = new Registry();
  collectDefaultMetrics({ register: registry });
  const described = (name: string, help: string, ...labelNames: string[]) => ({
    name: `planner_${name}`,
    help,
    labelNames,
    registers: [registry],
  });
  const gauge = (...words: Parameters<typeof described>): Gauge => new Gauge(described(...words));

  const requests = new Counter(described('http_requests_total', 'Requests that ended.', 'method', 'route', 'status'));
  const durations = new Histogram({
    ...described('http_request_duration_seconds', 'From the headers to the end of the answer.', 'method', 'route'),
    buckets: [0.005, 0.025, 0.1, 0.25, 1, 5, 30],
  });
  const inProgress = gauge('http_requests_in_progress', 'Requests that have not ended.');
  const ready = gauge('ready', '1 when /ready would answer 200, else 0.');
  const runs = gauge('runs', 'Background runs, of all instances together.', 'kind', 'state');
  const overdue = gauge('runs_overdue_seconds', 'How long the oldest due run has waited.', 'kind');
  const connections = gauge('database_connections', 'Connections to PostgreSQL.', 'pool', 'state');
  const waiting = gauge('database_waiting', 'Queries and writes that wait for a connection.', 'pool');
  gauge('build_info', 'The version of this instance.', 'version').set({ version: appVersion }, 1);

  async function measureRuns(): Promise<void> {
    const rows = await database.read
      .selectFrom('runs')
      .select(({ fn }) => ['kind', 'state', fn.countAll<number>().as('count'), fn.min('dueAt').as('dueAt')])
      .where('kind', 'in', runKinds)
      .where('state', 'in', runStates)
      .groupBy(['kind', 'state'])
      .execute();
    for (const kind of runKinds) {
      const rowOf = (state: string) => rows.find((row) => row.kind === kind && row.state === state);
      for (const state of runStates) runs.set({ kind, state }, rowOf(state)?.count ?? 0);
      const dueAt = rowOf('waiting')?.dueAt;
      overdue.set({ kind }, dueAt ? Math.max(0, Date.now() - Date.parse(dueAt)) / 1000 : 0);
    }
  }

  return {
    count({ place, incoming, status, began }) {
      const labels = place ? { method: incoming.method, route: place.pattern } : { method: 'other', route: 'other' };
      requests.inc({ ...labels, status });
      durations.observe(labels, (performance.now() - began) / 1000);
    },
    async send(visit, requestsInProgress) {
      inProgress.set(requestsInProgress);
      for (const pool of database.pools()) {
        for (const state of ['busy', 'idle'] as const) connections.set({ pool: pool.name, state }, pool[state]);
        waiting.set({ pool: pool.name }, pool.waiting);
      }
      try {
        await requireReady(database).then(measureRuns);
        ready.set(1);
      } catch {
        // The rest is needed most when the database is down.
        ready.set(0);
        runs.reset();
        overdue.reset();
      }
      visit.sendWhole(200, Buffer.from(await registry.metrics()), { 'content-type': registry.contentType });
    },
  };
}
