import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { fileURLToPath } from 'node:url';
import Sqlite from 'better-sqlite3';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { openProgram } from '../cli/support.ts';
import { openCompanyCli } from '../support/cli.ts';
import { onBothDatabases, scratchFolder } from '../support/databases.ts';
import { citiesOf, holdLock, kna1Of, namesHolding, until } from './long-work.ts';

const count = 2000;
const importing = ({ path }) => ['imports', 'customers', path, '--partial', '--json'];

/** An empty company, and the built program, whose processes keep what they print in `out` and `err`. */
async function openShell(dialect) {
  const company = await openCompanyCli({ dialect, empty: true });
  const program = openProgram({ PLANNER_HOME: company.home, TMPDIR: scratchFolder() });
  function start(line, env = {}) {
    const child = Object.assign(program.start(line, { env }), { out: '', err: '' });
    child.stdout.on('data', (chunk) => (child.out += chunk));
    child.stderr.on('data', (chunk) => (child.err += chunk));
    return Object.assign(child, { ended: once(child, 'close').then(([code]) => code) });
  }
  async function serve(port = 0) {
    const service = start(`serve --port ${port} --json`);
    await until(() => expect(service.out).toContain('\n'));
    return Object.assign(service, { port: Number(new URL(JSON.parse(service.out).url).port) });
  }
  const token = await (await company.serve()).tokenOf('admin');
  const remotely = (line, port) => start(line, { PLANNER_URL: `http://127.0.0.1:${port}`, PLANNER_TOKEN: token });

  /** Holds the lock from the moment that a service has taken an import up, which then cannot end. */
  async function stallImport() {
    const running = company.database.read.selectFrom('runs').select('id').where('state', '=', 'running');
    await until(() => running.where('kind', '=', 'import').executeTakeFirstOrThrow());
    return holdLock(company.database);
  }
  return { ...company, start, serve, remotely, stallImport };
}

/** Whether some process is in the middle of an import's transaction. */
async function isWriting({ database, location }) {
  if (database.dialect === 'postgres') {
    const locks = sql`select 1 from pg_locks where relation = 'customers'::regclass and mode = 'RowExclusiveLock'`;
    return (await locks.execute(database.read)).rows.length > 0;
  }
  const raw = new Sqlite(location, { timeout: 0 });
  try {
    return !raw.exec('begin immediate; rollback');
  } catch {
    return true;
  } finally {
    raw.close();
  }
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

onBothDatabases((dialect) => {
  test('killed at any point, an import leaves all or nothing, and the next one succeeds', async () => {
    const shell = await openShell(dialect);
    const { start, database, api } = shell;
    const whenWriting = (ms) => async (child) => {
      await until(async () => expect(child.exitCode !== null || (await isWriting(shell))).toBe(true));
      await pause(ms);
    };
    const points = [(child) => once(child.stderr, 'data'), ...[0, 80, 300].map(whenWriting)];
    const ends = [];
    let before = {};
    for (const [index, point] of points.entries()) {
      const child = start(importing(kna1Of(count, `City ${index}`)));
      await point(child);
      child.kill('SIGKILL');
      await child.ended;
      // A commit that was already sent has ended once the lock is free.
      await (await holdLock(database))();
      const now = await citiesOf(database);
      expect([before, { [`City ${index}`]: count }]).toContainEqual(now);
      ends.push(`City ${index}` in now);
      before = now;
    }
    expect(ends).toContain(false);
    expect((await api.imports.page()).totalElements).toBe(ends.filter(Boolean).length);

    expect(await start(importing(kna1Of(count, 'Last'))).ended).toBe(0);
    expect(await citiesOf(database)).toEqual({ Last: count });
    expect(await namesHolding(database, '501999')).toEqual(['Grower 1999']);
  });

  test('two imports at once say that they wait, and do not mix', async () => {
    const { start, database } = await openShell(dialect);
    const release = await holdLock(database);
    const children = ['Lana', 'Roma'].map((city) => start(importing(kna1Of(1200, city))));
    await until(() => expect(children.filter(({ err }) => err.includes('Waiting for another write'))).toHaveLength(2));
    await release();
    expect(await Promise.all(children.map(({ ended }) => ended))).toEqual([0, 0]);

    const reports = children.map(({ out }) => JSON.parse(out));
    expect(reports.toSorted((a, b) => a.id - b.id)).toMatchObject([
      { created: 1200, updated: 0 },
      { created: 0, updated: 1200 },
    ]);
    expect(await citiesOf(database)).toEqual({ [reports[0].id > reports[1].id ? 'Lana' : 'Roma']: 1200 });
  });

  test('a killed service marks its import when it is back, the command learns that, and the next succeeds', async () => {
    const { serve, remotely, stallImport, database, api } = await openShell(dialect);
    const service = await serve();
    const file = kna1Of(count);
    const command = remotely(importing(file), service.port);
    const release = await stallImport();
    await until(() => expect(command.err).toContain('This is import 1.'));
    service.kill('SIGKILL');
    await service.ended;
    await release();
    // Stands for the minute after which a dead worker's claim lapses.
    await database.write((tx) => tx.updateTable('runs').set({ dueAt: new Date().toISOString() }).execute());

    await serve(service.port);
    expect(await command.ended).toBe(1);
    expect(command.err).toContain('The service stopped while the import ran, so nothing was written.');
    expect(await api.imports.report({ id: 1 })).toMatchObject({ status: 'interrupted', committed: false });
    expect(await citiesOf(database)).toEqual({});
    expect(await remotely(importing(file), service.port).ended).toBe(0);
    expect(await citiesOf(database)).toEqual({ Lana: count });
  });
});

test('a command whose connection drops finds its import again, and the service answers meanwhile', async () => {
  const { serve, remotely, stallImport } = await openShell('sqlite');
  const { port } = await serve();
  const sockets = [];
  const relay = createServer((near) => {
    const far = connect(port, '127.0.0.1');
    for (const socket of [near, far]) sockets.push(socket.on('error', () => undefined));
    near.pipe(far).pipe(near);
  }).listen(0, '127.0.0.1');
  onTestFinished(() => void relay.close());
  await once(relay, 'listening');

  const command = remotely(importing(kna1Of(count)), relay.address().port);
  const release = await stallImport();
  await until(() => expect(command.err).toContain('This is import 1.'));
  for (const socket of sockets) socket.destroy();
  await until(() => expect(command.err).toContain('The connection was lost.'));
  const list = remotely('imports list --status running --count', port);
  expect([await list.ended, list.out]).toEqual([0, '1\n']);
  await release();
  expect([await command.ended, JSON.parse(command.out)]).toMatchObject([0, { id: 1, committed: true, created: count }]);
});

test('a terminal gets a progress line, and a pipe none', async () => {
  const { start, database } = await openShell('sqlite');
  const preload = JSON.stringify(fileURLToPath(new URL('stderr-as-terminal.cjs', import.meta.url)));
  const release = await holdLock(database);
  const [shown, piped] = [{ NODE_OPTIONS: `--require ${preload}` }, {}].map((env) =>
    start(importing(kna1Of(1500)), env),
  );
  await until(() => expect(shown.err).toMatch(/Reading kna1-cust data.csv: 1,500 of 1,500 rows, [\d,]+ rows\/s/));
  await release();
  expect([await shown.ended, await piped.ended]).toEqual([0, 0]);
  expect(piped.err).not.toMatch(/Importing|Reading|rows/);
});
