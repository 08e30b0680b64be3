import type { Writable } from 'node:stream';
import { pino } from 'pino';
import { systemCode } from '../../domain/errors.ts';
import { createScrubber, hideShapes } from '../../domain/secrets.ts';
import type { Visit } from '../http/visit.ts';

export const logLevels = ['debug', 'info', 'warn', 'error'] as const;
type LogLevel = (typeof logLevels)[number];

const mostUnread = 4 * 2 ** 20;

export interface Log {
  info(message: string, facts?: Record<string, string | number>): void;
  warn(message: string): void;
  request(visit: Visit): void;
  failure(error: unknown, visit: Visit): void;
}

/** One JSON object a line. No header, query or body is in it, and all text from elsewhere is scrubbed of secrets. */
export function createLog(stream: Writable, level: LogLevel, secrets: string[]): Log {
  const scrub = createScrubber(secrets);
  const logger = pino(
    { level, timestamp: pino.stdTimeFunctions.isoTime, formatters: { level: (label) => ({ level: label }) } },
    gathering(stream),
  );
  return {
    info: (message, facts = {}) => logger.info(facts, scrub(message)),
    warn: (message) => logger.warn(scrub(message)),
    request(visit) {
      const { place, status, incoming } = visit;
      const forwardedFor = visit.header('x-forwarded-for');
      const isQuietProbe = status === 200 && (place?.route?.probe || place?.pattern === '/metrics');
      logger[status >= 500 ? 'error' : isQuietProbe ? 'debug' : 'info'](
        {
          requestId: hideShapes(visit.id),
          method: incoming.method,
          // Of a path that reaches no route nothing is known, so it could hold anything.
          path: place && hideShapes(incoming.url?.split(/[?#&;]|%3f/i, 1)[0] ?? '').slice(0, 200),
          status,
          ms: Math.round((performance.now() - visit.began) * 10) / 10,
          user: visit.user,
          address: visit.address,
          forwardedFor: forwardedFor && hideShapes(forwardedFor).slice(-200),
        },
        'request',
      );
    },
    failure(error, { id }) {
      // Not the error's other fields, where PostgreSQL puts the values of a row.
      const text = error instanceof Error ? (error.stack ?? error.message) : String(error);
      logger.error({ requestId: hideShapes(id), code: systemCode(error), error: scrub(text) }, 'failure');
    },
  };
}

/** Writes once in each turn of the event loop, and drops lines rather than fill the memory when nobody reads them. */
function gathering(stream: Writable): { write(line: string): void } {
  let lines = '';
  function flush(): void {
    if (stream.writableLength < mostUnread) stream.write(lines);
    lines = '';
  }
  return {
    write(line) {
      if (!lines) setImmediate(flush);
      lines += line;
    },
  };
}
