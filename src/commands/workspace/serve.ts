import { appVersion } from '../../build-info.ts';
import { PlannerError } from '../../domain/errors.ts';
import * as field from '../../domain/field-kinds.ts';
import { isLoopback } from '../../domain/hosts.ts';
import { ownDatabase } from '../../profiles/databases.ts';
import { describeTarget } from '../../profiles/target.ts';
import { readCertificate } from '../../service/http/tls.ts';
import { startInstance } from '../../service/serving/instance.ts';
import { createLog, logLevels } from '../../service/serving/log.ts';
import { secretsIn } from '../../service/serving/secrets.ts';
import { openWorkspace } from '../../service/workspace/open.ts';
import { command } from '../kit/command.ts';
import { word } from '../kit/words.ts';

const usual = { host: '127.0.0.1', port: 8750, logLevel: 'info' } as const;

export default command({
  description:
    'It serves the current workspace, or the database of PLANNER_DATABASE_URL, until Ctrl+C or SIGTERM. It also sends the mail in its outbox and fires schedules. Several may serve one PostgreSQL database.\n\nIts first line on stdout holds its URL. Its log goes to stderr, one JSON object a line. /health and /ready are open to anyone, and /metrics to whoever sends PLANNER_METRICS_TOKEN as a bearer token.',
  examples: [
    'planner serve',
    'PLANNER_DATABASE_URL=postgres://planner@db.example.com/planner planner serve --port 8080',
    'planner serve --host 0.0.0.0 --tls-cert fullchain.pem --tls-key privkey.pem',
  ],
  flags: {
    host: field.text({ label: `The address to listen on, ${usual.host} by default`, placeholder: 'HOST' }),
    port: field.integer({ label: `${usual.port} by default; 0 picks a free one`, placeholder: 'PORT', max: 65_535 }),
    tlsCert: word({ label: 'Serve HTTPS with this certificate and its chain, as PEM' }),
    tlsKey: word({ label: "That certificate's private key, as PEM" }),
    logLevel: field.choice(logLevels, { label: `The least that is logged, ${usual.logLevel} by default` }),
  },
  async run({ host = usual.host, port = usual.port, tlsCert, tlsKey, logLevel }, { print, home, globals, io }) {
    if (globals.dryRun || globals.as) {
      throw new PlannerError('usage', 'A service takes neither --dry-run nor --as: each caller signs in and decides.');
    }
    if ((tlsCert === undefined) !== (tlsKey === undefined) || tlsCert === '' || tlsKey === '') {
      throw new PlannerError('usage', 'HTTPS needs a file for both --tls-cert and --tls-key.');
    }
    const tls = tlsCert && tlsKey ? await readCertificate(tlsCert, tlsKey) : undefined;
    const target = ownDatabase(home, globals, io.env);
    const metricsToken = io.env.PLANNER_METRICS_TOKEN?.trim();
    const secrets = [...secretsIn(target.location), io.env.PGPASSWORD ?? '', metricsToken ?? ''];
    const log = createLog(io.stderr, logLevel ?? (globals.quiet ? 'warn' : usual.logLevel), secrets);

    const database = await openWorkspace(target.location);
    try {
      const { url, stop } = await startInstance(database, { host, port, tls, log, metricsToken });
      const stopped = io.untilStopped();
      try {
        await print.line(globals.format.endsWith('json') ? JSON.stringify({ url }) : `Listening on ${url}`);
        if (io.stderr.isTTY) print.note(`Sign in with "planner login --url ${url}". Ctrl+C stops the service.`);
        log.info('Started.', { url, serving: describeTarget(target), version: appVersion });
        if (!tls && !isLoopback(host))
          log.warn('This is plain HTTP. Give --tls-cert, or put a proxy with TLS in front.');
        await stopped;
        log.info('Stopping: requests and runs in progress may finish.');
      } finally {
        await stop();
      }
    } finally {
      await database.close();
    }
    log.info('Stopped.');
  },
});
