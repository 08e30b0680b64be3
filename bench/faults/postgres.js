import { execFile, execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { chownSync, existsSync, mkdirSync, readdirSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { promisify } from 'node:util';

const debian = '/usr/lib/postgresql';

/** Debian keeps the server's programs off the PATH. */
function pathOf(program) {
  const [newest] = existsSync(debian) ? readdirSync(debian).sort((a, b) => b - a) : [];
  return newest ? join(debian, newest, 'bin', program) : program;
}

/** PostgreSQL refuses to run as root. */
function owner() {
  const id = (flag) => Number(execFileSync('id', [flag, 'postgres']));
  return process.getuid() === 0 ? { uid: id('-u'), gid: id('-g') } : {};
}

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await promisify(server.close.bind(server))();
  return port;
}

/** A throwaway server on loopback, as durable as a deployed one. */
export async function startPostgres(data, atEnd) {
  const options = { cwd: '/', ...owner() };
  const run = (program, ...args) => promisify(execFile)(pathOf(program), ['-D', data, ...args], options);
  mkdirSync(data);
  if (options.uid) chownSync(data, options.uid, options.gid);
  await run('initdb', '-U', 'postgres', '-A', 'trust', '-E', 'UTF8', '--no-locale', '--no-sync').catch((error) => {
    throw error.code === 'ENOENT' ? new Error("There is no initdb. Install PostgreSQL's server.") : error;
  });

  const port = await freePort();
  const settings = `-p ${port} -c listen_addresses=127.0.0.1 -c unix_socket_directories= -c fsync=on`;
  const start = () => run('pg_ctl', '-l', join(data, 'log'), '-o', settings, '-w', 'start');
  const stop = (mode) => run('pg_ctl', '-m', mode, '-w', 'stop');
  atEnd(() => stop('immediate'));
  await start();
  return { url: `postgres://postgres@127.0.0.1:${port}/postgres`, restart: (mode) => stop(mode).then(start) };
}
