import { PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { isLoopback } from '../../domain/hosts.ts';
import { ownDatabase } from '../../profiles/databases.ts';
import { describeTarget } from '../../profiles/target.ts';
import { listen } from '../../service/http/server.ts';
import { RunBoard } from '../../service/runs/board.ts';
import { startDispatcher } from '../../service/runs/dispatcher.ts';
import { keepSchedules } from '../../service/schedules/scheduler.ts';
import { createService } from '../../service/service.ts';
import { openWorkspace } from '../../service/workspace/open.ts';
import { command } from '../kit/command.ts';

const usual = { host: '127.0.0.1', port: 8750 };

export default command({
  description:
    'It serves the current workspace, or the database of PLANNER_DATABASE_URL, until Ctrl+C or SIGTERM, and sends the mail in its outbox. Its first line on stdout holds its URL.',
  examples: [
    'planner serve',
    'PLANNER_DATABASE_URL=postgres://planner@db.example.com/planner planner serve --port 8080',
  ],
  flags: {
    host: field.text({ label: `The address to listen on, ${usual.host} by default`, placeholder: 'HOST' }),
    port: field.integer({ label: `${usual.port} by default; 0 picks a free one`, placeholder: 'PORT', max: 65_535 }),
  },
  async run({ host = usual.host, port = usual.port }, { print, home, globals, io }) {
    if (globals.dryRun || globals.as) {
      throw new PlannerError('usage', 'A service takes neither --dry-run nor --as: each caller signs in and decides.');
    }
    const target = ownDatabase(home, globals, io.env);
    const database = await openWorkspace(target.location);
    try {
      const logFailure = (error: unknown, request: string): void =>
        print.warn(`${request} failed: ${error instanceof Error ? error.stack : error}`);
      const board = new RunBoard();
      const server = await listen(createService(database, { board }), { host, port, logFailure });
      const stopped = io.untilStopped();
      await print.line(
        globals.format.endsWith('json') ? JSON.stringify({ url: server.url }) : `Listening on ${server.url}`,
      );
      print.note(`Serving ${describeTarget(target)}. Sign in with "planner login --url ${server.url}".`);
      if (!isLoopback(host)) print.warn('This is plain HTTP. Put a proxy with TLS in front of it.');
      const dispatcher = await startDispatcher(database, target.location, { warn: print.warn, board });
      const stopping = new AbortController();
      const scheduler = keepSchedules(database, print.warn, stopping.signal);
      await stopped;
      stopping.abort();
      await Promise.all([server.close(), dispatcher.stop(), scheduler]);
      board.closing.abort();
    } finally {
      await database.close();
    }
  },
});
